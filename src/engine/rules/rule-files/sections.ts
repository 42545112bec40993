// The parts of a .rule file. Each starts at a line such as "@TABLE".
import { LifeError } from '../../errors';
import { grouped, printable } from '../../phrases';

/** Three times the largest that comes with Golly. */
export const MAX_RULE_FILE_LENGTH = 2 ** 21;

/** Without its comment, and never blank. */
export interface Line {
  readonly text: string;
  /** Counted from 1. */
  readonly number: number;
}

export interface Section {
  /** The line that starts it, which has just its name: "@TABLE". */
  readonly heading: Line;
  readonly lines: readonly Line[];
}

export interface RuleFile {
  readonly name: string;
  /** The file without its icons, which are long and which we do not draw, or control characters but tabs. Lines end in \n, and the last in nothing. */
  readonly source: string;
  readonly sections: readonly Section[];
}

export function mistake({ number }: Line, message: string): LifeError {
  return new LifeError(`line ${grouped(number)}: ${message}`);
}

/** The name in the first line of a text that is a .rule file. */
export function nameInRuleFile(text: string): string | undefined {
  return /^\s*@RULE[ \t]+([^\s:]+)/.exec(text)?.[1];
}

export function splitRuleFile(text: string, name: string): RuleFile {
  if (text.length > MAX_RULE_FILE_LENGTH) throw new LifeError('it is longer than the limit of 2 MiB');
  const sections: { heading: Line; lines: Line[] }[] = [];
  const kept: string[] = [];
  text.split(/\r\n?|\n/).forEach((whole, index) => {
    const line = { text: whole.replace(/#.*/s, '').trim(), number: index + 1 };
    const [heading] = /^@[A-Z]+/.exec(line.text) ?? [];
    if (heading) sections.push({ heading: { ...line, text: heading }, lines: [] });
    else if (line.text !== '') sections.at(-1)?.lines.push(line);
    // Blanks take the icons' place, so that the lines after them keep their numbers.
    kept.push(sections.at(-1)?.heading.text === '@ICONS' ? '' : whole.replace(/[^\t]+/g, printable).trimEnd());
  });
  return { name, source: kept.join('\n').trimEnd(), sections };
}

/** A whole number from `least` to `most`. */
export function numberIn(line: Line, what: string, text: string | undefined, least: number, most: number): number {
  const number = /^\d+$/.test(text ?? '') ? Number(text) : NaN;
  if (number >= least && number <= most) return number;
  throw mistake(line, `${what} must be a whole number from ${grouped(least)} to ${grouped(most)}`);
}
