// Text edits to a JSON array or object that leave its comments, commas and layout as their author had them.
// jsonc-parser's own `modify` makes one change a pass, and reformats the lines around it.
import type { Span } from '../../errors';
import { endOf, sourceOf, type Entry, type JsonList } from './json';
import type { WorldFile } from './read';
import type { Layout } from './write';

/** Replaces a span of the original text. */
export interface TextEdit extends Span {
  readonly text: string;
}

/** The edits must be in order, and must not overlap. */
export function applyTextEdits(text: string, edits: readonly TextEdit[]): string {
  let done = 0;
  let result = '';
  for (const edit of edits) {
    result += text.slice(done, edit.offset) + edit.text;
    done = endOf(edit);
  }
  return result + text.slice(done);
}

/** Sorts edits, and joins those that touch, since editors disagree about the order of those. */
export function inOrder(edits: readonly TextEdit[]): TextEdit[] {
  const joined: TextEdit[] = [];
  for (const edit of edits.toSorted((a, b) => a.offset - b.offset || a.length - b.length)) {
    const last = joined.at(-1);
    if (!last || endOf(last) < edit.offset) joined.push(edit);
    else
      joined[joined.length - 1] = {
        offset: last.offset,
        length: last.length + edit.length,
        text: last.text + edit.text,
      };
  }
  return joined;
}

/** Makes a span read `wanted`, touching only the stretch that differs. */
export function rewrite(text: string, span: Span, wanted: string): TextEdit[] {
  const { offset, length } = span;
  if (length === wanted.length && text.startsWith(wanted, offset)) return [];
  const shorter = Math.min(length, wanted.length);
  let head = 0;
  while (head < shorter && text[offset + head] === wanted[head]) head++;
  let tail = 0;
  while (tail < shorter - head && text[offset + length - 1 - tail] === wanted[wanted.length - 1 - tail]) tail++;
  return [{ offset: offset + head, length: length - head - tail, text: wanted.slice(head, wanted.length - tail) }];
}

/** Makes a list hold `wanted`: some of its own entries, in their order, and the text of new ones among them. */
export function rearrange(
  text: string,
  list: JsonList,
  wanted: readonly (Entry | string)[],
  layout: Layout,
): TextEdit[] {
  const { entries } = list;
  const kept = new Set(wanted);
  const edits = entries.flatMap((entry) => (kept.has(entry) ? [] : removal(text, entry)));

  const [first] = entries;
  const closingIndent = indentOfLine(text, list.offset);
  const ownIndent = first ? indentBefore(text, first.offset) : closingIndent + layout.indent;
  const separator = ownIndent === undefined ? ' ' : layout.newline + ownIndent;
  const hasTrailingComma = entries.at(-1)?.comma !== undefined;

  // On lines of their own, new entries go after the comment that ends the line before.
  const after = (offset: number): number => (ownIndent === undefined ? offset : pastLineComments(text, offset));
  let insertAt = after(list.offset + 1);
  wanted.forEach((item, index) => {
    const comma = index < wanted.length - 1 || hasTrailingComma ? ',' : '';
    if (typeof item === 'string') {
      edits.push({ offset: insertAt, length: 0, text: separator + item + comma });
      return;
    }
    if (item.comma === undefined && comma) edits.push({ offset: endOf(item), length: 0, text: comma });
    if (item.comma !== undefined && !comma) edits.push({ offset: item.comma, length: 1, text: '' });
    insertAt = after(item.comma === undefined ? endOf(item) : item.comma + 1);
  });

  if (!first && wanted.length > 0 && indentBefore(text, endOf(list) - 1) === undefined) {
    edits.push({ offset: endOf(list) - 1, length: 0, text: layout.newline + closingIndent });
  }
  return edits;
}

/** Writes the comments inside a span that is about to go at `offset`, each on a line of its own. */
export function rescueComments({ text, json }: WorldFile, doomed: Span, offset: number, layout: Layout): TextEdit[] {
  const inside = json.comments.filter((comment) => comment.offset > doomed.offset && endOf(comment) <= endOf(doomed));
  const lines = inside.map((comment) => sourceOf(text, comment) + layout.newline + (indentBefore(text, offset) ?? ''));
  return lines.length > 0 ? [{ offset, length: 0, text: lines.join('') }] : [];
}

/** Removes an entry and its comma, and its line too if nothing else is on it. */
function removal(text: string, entry: Entry): TextEdit[] {
  const { offset, length, comma } = entry;
  if (comma !== undefined && comma !== endOf(entry)) {
    return [
      { offset, length, text: '' },
      { offset: comma, length: 1, text: '' },
    ];
  }
  const end = comma === undefined ? endOf(entry) : comma + 1;
  const indent = indentBefore(text, offset);
  const isAlone = indent !== undefined && /[\r\n]/.test(text.charAt(end));
  const lineStart = offset - (indent?.length ?? 0);
  const start = isAlone ? lineStart - (text.startsWith('\r\n', lineStart - 2) ? 2 : 1) : offset;
  return [{ offset: start, length: end - start, text: '' }];
}

/** The space before `offset`, if nothing else is before it on its line. */
export function indentBefore(text: string, offset: number): string | undefined {
  let start = offset;
  while (/[ \t]/.test(text.charAt(start - 1))) start--;
  return /[\r\n]/.test(text.charAt(start - 1)) ? text.slice(start, offset) : undefined;
}

function indentOfLine(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1, offset))?.[0] ?? '';
}

/** The end of the line if only comments lie between, else `offset` itself. */
function pastLineComments(text: string, offset: number): number {
  const comments = /(?:[ \t]*\/\*(?:(?!\*\/).)*\*\/)*[ \t]*(?:\/\/[^\r\n]*)?(?=[\r\n])/y;
  comments.lastIndex = offset;
  return comments.test(text) ? comments.lastIndex : offset;
}
