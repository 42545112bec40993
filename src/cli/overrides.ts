// `--rule`, `--edges` and `--size` replace a file's own settings, even those for which the file would be refused.
import { dirname } from 'node:path';
import {
  LifeError,
  WouldCutCells,
  applyTextEdits,
  changeSettings,
  growingTo,
  parseEdges,
  parseSize,
  readWithUntriedRemedies,
  type Remedy,
  type Source,
  type World,
} from '../engine';
import { ruleFlagWith, type WorldOptions } from './options';
import { tablesAround } from './tables';

type Setting = NonNullable<Remedy['setting']>;

export interface Input {
  /** What `source` was read from. */
  readonly text: string;
  readonly source: Source;
  /** That of `source`, with the flags applied. */
  readonly world: World;
}

export class Refusal {
  constructor(
    readonly error: LifeError,
    /** The text that the error points into. */
    readonly text: string,
  ) {}
}

/** If the text is refused for a setting that a flag replaces anyway, it is mended and read again. */
export function readWithFlags(original: string, name: string, options: WorldOptions): Input | Refusal {
  const nearby = tablesAround(dirname(name), options.rules);
  const used = new Set<string>();
  for (let text = original; ;) {
    try {
      const source = readWithUntriedRemedies(text, name, nearby);
      const rule = options.rule && ruleFlagWith(options.rule, (table) => source.ownTables?.get(table) ?? nearby(table));
      return { text, source, world: changeSettings(source.world, { ...options, rule }) };
    } catch (error) {
      if (!(error instanceof LifeError)) throw error;
      const remedy = error.remedies.find((offered) => isAskedFor(offered, options) && !used.has(offered.title));
      if (!remedy) return new Refusal(error, text);
      used.add(remedy.title);
      text = applyTextEdits(text, remedy.edits);
    }
  }
}

/**
 * The ways to get round a refusal, each of which has been tried. One flag may uncover the need for another, so a way
 * can be several, such as `--edges wrap --size 300x256`.
 */
export function flagsThatWork(refusal: Refusal, original: string, name: string, options: WorldOptions): string[] {
  function waysRound({ error }: Refusal, added: readonly Setting[]): (readonly Setting[])[] {
    const fresh = settingsOffered(error).filter(({ key }) => !added.some((setting) => setting.key === key));
    return fresh.flatMap((setting) => {
      const flags = [...added, setting];
      const result = readWithFlags(original, name, flags.reduce(withSetting, options));
      return result instanceof Refusal ? waysRound(result, flags).slice(0, 1) : [flags];
    });
  }
  return waysRound(refusal, []).map((flags) => flags.map(({ key, value }) => `--${key} ${value}`).join(' '));
}

function isAskedFor({ setting }: Remedy, options: WorldOptions): boolean {
  if (!setting || options[setting.key] === undefined) return false;
  return setting.key !== 'edges' || (setting.value === 'unbounded') === (options.edges === 'unbounded');
}

function settingsOffered(error: LifeError): Setting[] {
  const growing = error instanceof WouldCutCells && error.needed ? [growingTo(error.needed)] : [];
  return [...error.remedies, ...growing].flatMap(({ setting }) => setting ?? []);
}

function withSetting(options: WorldOptions, { key, value }: Setting): WorldOptions {
  switch (key) {
    case 'rule':
      return { ...options, rule: value };
    case 'edges':
      return { ...options, edges: parseEdges(value) };
    case 'size':
      return { ...options, size: parseSize(value) };
  }
}
