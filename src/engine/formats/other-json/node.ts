// JSON that is opened one level at a time, for a reader that does not know how deep the cells lie.
import { loosely } from '../../phrases';
import { sourceOf, type Span } from '../../spans';
import type { Excerpt } from '../text';
import { parseJson, type Json, type Scalar } from '../world-file/json';

export class JsonNode implements Span {
  readonly offset: number;
  readonly length: number;
  readonly type: Json['type'];
  /** Absent for a list or an object. */
  readonly value: Scalar | undefined;

  /** `json` was parsed from the part of `text` that starts at `base`. An item of a list has no `key`. */
  constructor(
    private readonly text: string,
    json: Json,
    base = 0,
    readonly key = '',
    readonly parent?: JsonNode,
  ) {
    this.offset = base + json.offset;
    this.length = json.length;
    this.type = json.type;
    this.value = json.type === 'scalar' ? json.value : undefined;
  }

  /** Its key, or that of the list that it is in, in lower case and as one word. */
  get name(): string {
    return loosely(this.key) || (this.parent?.name ?? '');
  }

  get span(): Span {
    return { offset: this.offset, length: this.length };
  }

  get excerpt(): Excerpt {
    return { text: sourceOf(this.text, this), offset: this.offset };
  }

  /** Parsed afresh each time, so that only those in use take memory. A member that is `null` is left out. */
  children(): JsonNode[] {
    const root = this.type === 'scalar' ? undefined : parseJson(this.excerpt.text).root;
    if (!root || root.type === 'scalar') return [];
    const children = root.entries.map(({ key, value }) => new JsonNode(this.text, value, this.offset, key?.name, this));
    return this.type === 'array' ? children : children.filter(({ value }) => value !== null);
  }
}

export function named(members: readonly JsonNode[], names: RegExp): JsonNode | undefined {
  return members.find(({ name }) => names.test(name));
}

/** Its value, if that is a whole number, in quotes or not. */
export function wholeIn(node: JsonNode | undefined): number | undefined {
  const text = String(node?.value);
  return /^[+-]?\d+$/.test(text) ? Number(text) + 0 : undefined;
}
