// A rule travels between threads as its definition. Keeping the latest spares reading and compiling them each time.
import { definitionOf, type Rule } from './rule';

/** Large enough for all the named rules to be kept at once. */
const MOST_TEXTS = 512;
const MOST_BYTES = 2 ** 26;

export class RecentRules {
  /** By each text that they have been read from. The one that was used last comes last. */
  private readonly rules = new Map<string, Rule>();

  constructor(private readonly mostBytes = MOST_BYTES) {}

  /** Texts that define the same rule give the same object, for as long as it is kept. */
  get(text: string, read: (text: string) => Rule): Rule {
    const known = this.rules.get(text);
    const found = known ?? read(text);
    const definition = definitionOf(found);
    const rule = this.rules.get(definition) ?? found;
    for (const key of [text, definition]) {
      this.rules.delete(key);
      this.rules.set(key, rule);
    }
    if (!known) this.makeRoomFor(rule);
    return rule;
  }

  private makeRoomFor(newest: Rule): void {
    const counted = new Set<Rule>();
    let [texts, bytes] = [0, 0];
    for (const [text, rule] of [...this.rules].reverse()) {
      // Forgetting a small rule would free next to nothing.
      if (rule.bytes) bytes += text.length + (counted.has(rule) ? 0 : rule.bytes());
      counted.add(rule);
      const isTooMuch = ++texts > MOST_TEXTS || (rule.bytes !== undefined && bytes > this.mostBytes);
      if (isTooMuch && rule !== newest) this.rules.delete(text);
    }
  }
}
