// Whether a string in JSON holds cells, to judge by its text alone.
import { isClear, isClearlyDead } from '../matrix/legend';

/** A shorter line of 0 and 1 is more likely a number or a flag. */
const LEAST_CELLS_IN_LINE = 9;

const PATTERNS = [
  // A header, or an apgcode.
  /^x ?= ?\d+, ?y ?= ?\d.*\r?\n|^#Life|^x[spq]\d+_\w+$/m,
  // The end of RLE, or the whole of it.
  /\$[\d\s]{0,20}[bo.A-X][\dbo.A-X\s]{0,99}!\s*$/,
  /^\d[\dbo]*o!$|^(?=[^o]*o)(?=[^$]*\$)[\dbo$\s]+!?\s*$/,
];
const PLACES = /^\W{0,3}(?:\d+[, ] ?-?\d+\W{1,5}){2}\d+[, ] ?-?\d/;

/** Whether it is written in a format that Life reads. */
export function isPattern(text: string): boolean {
  if (PATTERNS.some((pattern) => pattern.test(text))) return true;
  return text.trim().includes('\n') && cellSymbolsIn(text).some((symbol) => !isClearlyDead(symbol));
}

/** Whether it lists dead and live cells, or places, with whatever between them. */
export function isLineOfCells(text: string): boolean {
  const symbols = text.length >= LEAST_CELLS_IN_LINE ? cellSymbolsIn(text) : [];
  return (symbols.some(isClearlyDead) && !symbols.every(isClearlyDead)) || PLACES.test(text);
}

/** Gives none if the text has anything but separators and the symbols that pictures usually have. */
function cellSymbolsIn(text: string): string[] {
  const symbols = [...new Set(text)].filter((symbol) => !/[\s,;|/]|\uFE0F/.test(symbol));
  return symbols.every((symbol) => isClear(symbol) || /\p{So}/u.test(symbol)) ? symbols : [];
}
