// A rule's table can travel in a pattern's own text, before or after the RLE, as it does on the forums.
import type { Rule } from '../rules/rule';
import type { Tables } from '../rules/table';

/** From its first line to the next RLE header, or to the end. */
const TABLE = /^@RULE[ \t]+(\S+)[^]*?(?=^(?:#[CN].*\r?\n){0,99}x[ \t]*=[ \t]*\d|$(?![^]))/m;

/** The text with blanks in place of its table, so that positions stay right, and `tables` with that one ahead of them. */
export function withoutTable(text: string, tables: Tables): { readonly text: string; readonly tables: Tables } {
  const found = text.includes('@RULE') ? TABLE.exec(text) : null;
  if (!found) return { text, tables };
  const [source, name] = found;
  const [before, after] = [text.slice(0, found.index), text.slice(found.index + source.length)];
  // A table alone is no pattern, and is refused as what it is.
  if (!/\S/.test(before + after)) return { text, tables };
  return {
    text: before + source.replace(/[^\r\n]+/g, (line) => ' '.repeat(line.length)) + after,
    tables: (wanted) => (wanted === name ? source : tables(wanted)),
  };
}

/** The lines that follow an RLE, so that it opens anywhere. */
export function tableLines({ source }: Rule): string[] {
  return source === undefined ? [] : ['', source];
}
