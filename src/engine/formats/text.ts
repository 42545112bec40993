// Between a file's bytes and its text.
import type { Span } from '../errors';
import { MAX_FILE_BYTES, TooLargeToRead, TooLargeToWrite } from '../limits';
import { gunzip, isGzip } from './gzip';

/** Undoes gzip. Then reads UTF-16 by its byte-order mark, else UTF-8, else Latin-1. The mark is dropped. */
export function decodeText(file: Uint8Array): string {
  if (file.length > MAX_FILE_BYTES) throw new TooLargeToRead();
  const bytes = isGzip(file) ? gunzip(file) : file;
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('latin1').decode(bytes);
  }
}

export function fitsInFile(text: string): boolean {
  // A UTF-16 unit takes one to three bytes, so most texts need no encoding to tell.
  if (text.length * 3 <= MAX_FILE_BYTES) return true;
  return text.length <= MAX_FILE_BYTES && new TextEncoder().encode(text).length <= MAX_FILE_BYTES;
}

/** Every writer ends here, so that no file is saved that could not be opened again. */
export function checkWritable(text: string): string {
  if (!fitsInFile(text)) throw new TooLargeToWrite();
  return text;
}

/** A piece of a longer text, and where it starts in that text. */
export interface Excerpt {
  readonly text: string;
  readonly offset: number;
}

/** The lines that are not blank, without the space around them. */
export function* linesOf(text: string): Generator<Excerpt> {
  for (const match of text.matchAll(/\S[^\r\n]*/g)) yield { text: match[0].trimEnd(), offset: match.index };
}

export function spanOf({ text, offset }: Excerpt): Span {
  return { offset, length: text.length };
}
