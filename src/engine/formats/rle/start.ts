// Finds where RLE starts, among whatever has been written before it.
import { firstContent, linesOf, restOf, type Excerpt } from '../text';
import { isHeader } from './header';

/** More than any post has before its pattern ends, and few enough characters to search line by line. */
const MAX_POST = 2 ** 16;

const HEADER_IN_LINE = /(?<!\w)x[ \t]*=[ \t]*\d+[ \t,]*y[ \t]*=/i;
/** A word of RLE that ends its line or the pattern. */
const CELLS_IN_LINE = /(?<=^|[\s:]|\[code\]|(?:^|\s)["'(`])[\dbo$]+(?:!|$)/;
/** What is left of a header or a body. It is not prose, since the rest would then be read without its rule or its top. */
const DAMAGED = /=|[bo]\d?\$|\$\d?[bo]|\d[bo][\dbo]/;

/** It takes more than dots and o's, which could be plaintext, and more than words such as "bob". */
function startsBody(line: string): boolean {
  const [symbols = ''] = /^[\dbo$.A-FOxyz \t]+(?:!|$)/.exec(line) ?? [];
  if (!/[bo.A-FO]/.test(symbols)) return false;
  return /[$!]/.test(symbols) || (/[\db]/.test(symbols) && !/\s/.test(symbols));
}

/** The header, unless a whole pattern comes before it. Either may follow prose, on its own line or above. */
export function findStart(text: string): Excerpt | undefined {
  const first = firstContent(text);
  if (!first || isHeader(first.text) || startsBody(first.text)) return first;
  const header = /^[^\S\r\n]*(x[ \t]*=[ \t]*\d+[ \t,]*y[ \t]*=.*)/im.exec(text);
  if (header?.[1]) return { text: header[1].trimEnd(), offset: header.index + header[0].length - header[1].length };
  if (followsRuleLine(text, first)) return first;
  return first.text.startsWith('!') ? undefined : startAmongProse(text);
}

/** A header in the middle of a line, or else a body that has several rows and its closing mark. */
function startAmongProse(text: string): Excerpt | undefined {
  let body: Excerpt | undefined;
  let hasRows = false;
  for (const line of contentOf({ text: text.slice(0, MAX_POST), offset: 0 })) {
    const header = line.text.search(HEADER_IN_LINE);
    if (header >= 0) {
      const [whole] = linesOf(text.slice(line.offset + header), line.offset + header);
      return whole;
    }
    const { 0: cells = '', index = line.text.length } = CELLS_IN_LINE.exec(line.text) ?? {};
    if (DAMAGED.test(line.text.slice(0, index))) return undefined;
    if (index > 0 || !body) {
      // A sentence may end in a number, or in a word such as "bob".
      body = index === 0 || cells.includes('$') ? restOf(line, index) : undefined;
      hasRows = false;
    }
    hasRows ||= cells.includes('$');
    if (cells.endsWith('!') && hasRows && /[bo]/.test(cells)) return body;
  }
  return undefined;
}

/** With many states a body can have most letters, so it is told from prose only by the `#r` line that it needs. */
function followsRuleLine(text: string, line: Excerpt): boolean {
  return /^[\dbo$.A-Xp-y]+(?:!|$)/.test(line.text) && /^[ \t]*#r\s/im.test(text.slice(0, line.offset));
}

/** The lines that are not comments. */
export function* contentOf({ text, offset }: Excerpt): Generator<Excerpt> {
  for (const line of linesOf(text, offset)) if (!line.text.startsWith('#')) yield line;
}
