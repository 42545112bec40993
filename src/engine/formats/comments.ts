// A world's name, author and description as the #N, #O and #C lines of RLE and its relatives.
import { printable } from '../phrases';
import type { Settings } from '../world/world';

export type Credits = Pick<Settings, 'name' | 'author' | 'description'>;

/** `lines` are whole comment lines. Any that is neither the first name nor the first author joins the description. */
export function readComments(lines: readonly string[]): Credits {
  let name: string | undefined;
  let author: string | undefined;
  const description: string[] = [];
  for (const line of lines) {
    const [, tag, text = ''] = /^#([NOCcD](?= |$)|)\s?(.*)$/s.exec(line) ?? [];
    if (tag === 'N' && name === undefined) name = text.trim();
    else if (tag === 'O' && author === undefined) author = text.trim();
    else description.push(text);
  }
  return { name: unlessEmpty(name), author: unlessEmpty(author), description: unlessEmpty(description.join('\n')) };
}

function unlessEmpty(text: string | undefined): string | undefined {
  return text === '' ? undefined : text;
}

/** Each line of the user's text becomes a comment of its own, so none can pass for a header or a body. */
export function writeComments({ name, author, description }: Credits): string[] {
  return [
    ...(name ? [`#N ${name}`] : []),
    ...(author ? [`#O ${author}`] : []),
    ...(description ? description.split(/\r\n?|\n/).map((line) => `#C ${line}`) : []),
  ].map((line) => printable(line).trimEnd());
}
