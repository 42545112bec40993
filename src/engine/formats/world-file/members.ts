// A world file's keys, and the plain values that they take.
import { LifeError, at, type Problem } from '../../errors';
import { checkRange } from '../../limits';
import { loosely, quoted } from '../../phrases';
import type { Entry, Json, JsonList } from './json';

export const VERSION = 1;

/** In the order that they are written. */
export const KEYS = [
  'version',
  'name',
  'author',
  'description',
  'rule',
  'width',
  'height',
  'edges',
  'generation',
  'seed',
  'origin',
  'cells',
  'rle',
  'macrocell',
] as const;
export type Key = (typeof KEYS)[number];

export const ENCODINGS = ['cells', 'rle', 'macrocell'] as const satisfies readonly Key[];
export type Encoding = (typeof ENCODINGS)[number];

/** The kata program's keys, which are read and never written. */
export const KATA_KEYS = ['dimension', 'initialcellstates'] as const;

export type KnownKey = Key | (typeof KATA_KEYS)[number];

export function keyOf(entry: Entry): KnownKey | undefined {
  const name = loosely(entry.key?.name ?? '');
  return name === 'mode' ? 'rule' : [...KEYS, ...KATA_KEYS].find((key) => key === name);
}

export class Members {
  readonly warnings: Problem[] = [];
  private readonly entries = new Map<KnownKey, Entry>();

  constructor(object: JsonList | undefined) {
    // First, since a later version's file may break any other rule here.
    const version = object?.entries.find((entry) => keyOf(entry) === 'version')?.value;
    if (version && numberIn(version) > VERSION) {
      const message = `this file has format version ${numberIn(version)}, and this Life reads only version ${VERSION}`;
      throw new LifeError(`${message}; update Life to open it`, version);
    }

    for (const entry of object?.entries ?? []) {
      const key = keyOf(entry);
      const name = entry.key?.name ?? '';
      if (key && this.entries.has(key)) throw new LifeError(`"${key}" is given twice; keep one`, entry.key);
      if (key) this.entries.set(key, entry);
      else if (name !== '$schema') {
        const message = `the unknown key ${quoted(name)} is ignored; a world's keys are ${KEYS.join(', ')}`;
        this.warnings.push({ message, span: entry.key });
      }
    }

    const [firstUnknown] = this.warnings;
    if (firstUnknown && this.entries.size === 0) {
      throw new LifeError(`this JSON is not a world: it has none of the keys ${KEYS.join(', ')}`, firstUnknown.span);
    }
    this.whole('version', 1, VERSION);
  }

  /** A `null` counts as absent. */
  value(key: KnownKey): Json | undefined {
    const value = this.entries.get(key)?.value;
    return value?.type === 'scalar' && value.value === null ? undefined : value;
  }

  text(key: Key): string | undefined {
    const value = this.value(key);
    if (value && value.type !== 'scalar') throw new LifeError(`"${key}" must be text in double quotes`, value);
    return value && String(value.value);
  }

  parsed<T>(key: Key, parse: (text: string) => T): T | undefined {
    const text = this.text(key);
    return text === undefined ? undefined : at(this.value(key), () => parse(text));
  }

  whole(key: Key, least: number, most: number): number | undefined {
    const value = this.value(key);
    return value && wholeNumber(`"${key}"`, value, least, most);
  }
}

export function wholeNumber(what: string, value: Json, least: number, most: number): number {
  // Adding zero turns -0 into 0.
  return at(value, () => checkRange(what, numberIn(value), least, most)) + 0;
}

function numberIn(json: Json): number {
  if (json.type !== 'scalar') return NaN;
  if (typeof json.value === 'number') return json.value;
  return typeof json.value === 'string' && /^\s*[+-]?\d+(?:\.0*)?\s*$/.test(json.value) ? Number(json.value) : NaN;
}
