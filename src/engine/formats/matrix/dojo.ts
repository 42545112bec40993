// The text of the Coding Dojo's kata: "Generation 1:", the numbers of rows and columns, and then a picture.
import { LifeError, at, type Problem } from '../../errors';
import type { Size } from '../../geometry';
import { MAX_GENERATION, MAX_SIDE } from '../../limits';
import { counted } from '../../phrases';
import { endOf, newlineOf, rewrite, type TextEdit } from '../../spans';
import { parseWhole } from '../../typed';
import { BLANK_WORLD, type World } from '../../world/world';
import type { Reading, WritableFormat } from '../format';
import { checkedEdit } from '../in-place';
import { checkWritable, linesOf, spanOf, type Excerpt } from '../text';
import { CSV, sheetIn } from './csv';
import { wholeLinesOf } from './lines';
import { decodeMatrix, editMatrix, wholeRows, type Found, type Matrix } from './matrix';
import { pictureIn } from './picture';
import { printoutIn } from './printout';

const HEADING = /^Generation\s*(\d+)\s*:?$/i;
/** With no leading zero, since "0 1" is a row of cells. */
const SIZE = /^([1-9]\d*)(?:\s*[,;x×]\s*|\s+)([1-9]\d*)$/;
const SIDE = /^[1-9]\d{0,3}$/;
/** What follows two numbers in Life 1.06: two more, or a comment. */
const LIFE_106_LINE = /^(?:[+-]?\d+[\s,;]+[+-]?\d+$|[+-]\d|#[A-Za-z ]\s*[A-Za-z\d-])/;

export const DOJO: WritableFormat = {
  id: 'dojo',
  title: 'Coding Dojo',
  extensions: [],
  lacks: ['colours', 'states', 'rule', 'edges', 'position', 'seed', 'credits', 'labels'],
  edges: 'dead',
  recognises(text) {
    const [first, second] = linesOf(text);
    if (!first || !second) return false;
    return HEADING.test(first.text) || (sizeAt(text, first) !== undefined && !LIFE_106_LINE.test(second.text));
  },
  read,
  write(world) {
    const rows = wholeRows(world, DOJO.title, 1);
    const picture = rows.join('\n').replaceAll('O', '*');
    return checkWritable(`${headingFor(world)}\n${rows.length} ${rows[0]?.length ?? 0}\n${picture}\n`);
  },
};

function headingFor({ generation }: World): string {
  return `Generation ${generation}:`;
}

/** The size that starts at `line`. Many courses give each of its numbers a line, or give only one for a square. */
function sizeAt(text: string, line: Excerpt | undefined): Excerpt | undefined {
  if (!line || SIZE.test(line.text)) return line;
  if (!SIDE.test(line.text)) return undefined;
  const [, second, third] = linesOf(text.slice(line.offset), line.offset);
  const hasTwo = second && SIDE.test(second.text) && second.text.length !== Number(line.text);
  const [last, row] = hasTwo ? [second, third] : [line, second];
  // In a picture of digits, the first row is as long as the next.
  if (!row || (/^\d+$/.test(row.text) && row.text.length === last.text.length)) return undefined;
  return { text: text.slice(line.offset, endOf(spanOf(last))), offset: line.offset };
}

/** Either of the first two lines may be left out. */
function read(text: string): Reading {
  const [first, second] = linesOf(text);
  const heading = first && HEADING.test(first.text) ? first : undefined;
  const sizeLine = sizeAt(text, heading ? second : first);
  const above = sizeLine ?? heading;
  const start = above ? endOf(spanOf(above)) : 0;
  const next = wholeLinesOf({ text: text.slice(start), offset: start }).find((line) => HEADING.test(line.text.trim()));
  const body = { text: text.slice(start, next?.offset), offset: start };
  const picture = printoutIn(body) ?? matrixIn(body, /^[ \t]/.test(text));
  const { matrix } = picture;
  const decoded = decodeMatrix(matrix);
  const { cells, size } = decoded;
  if (size.width === 0) throw new LifeError('there are no rows of cells here', above && spanOf(above));
  const warnings = [...picture.warnings, ...decoded.warnings, ...(sizeLine ? checkSize(sizeLine, size) : [])];
  if (!decoded.dead.some(({ symbol }) => symbol === '')) checkRowLengths(matrix, size);
  if (next) {
    warnings.push({
      message: 'there is more than one generation here, and only the first is read',
      span: spanOf(next),
    });
  }

  const [, digits = '0'] = HEADING.exec(heading?.text ?? '') ?? [];
  const generation = at(heading && spanOf(heading), () => parseWhole('the generation', digits, 0, MAX_GENERATION));
  const world: World = { ...BLANK_WORLD, space: { edges: 'dead', ...size }, generation, cells };
  const asides = next ? ['its other generations'] : [];
  const file = { text, world, warnings, asides, statedBox: { x: 0, y: 0, ...size } };

  function headingEdits(later: World): TextEdit[] {
    if (later.generation === generation) return [];
    if (heading) return rewrite(text, spanOf(heading), headingFor(later));
    return [{ offset: first?.offset ?? 0, length: 0, text: headingFor(later) + newlineOf(text) }];
  }
  const edit = (later: World): TextEdit[] => [
    ...headingEdits(later),
    ...editMatrix(matrix, decoded, later.cells, ['.', '*']),
  ];
  return { ...file, edit: checkedEdit(DOJO, file, edit) };
}

function matrixIn(body: Excerpt, isIndented: boolean): Found {
  if (CSV.recognises(body.text)) return sheetIn(body);
  // Where spaces are the dead cells, rows of one length show where the world's edges are.
  const padded = wholeLinesOf(body, /[^\r\n]/);
  const isPadded = !isIndented && new Set(padded.map((line) => line.text.length)).size === 1;
  return pictureIn(isPadded ? padded : wholeLinesOf(body), isPadded);
}

function checkSize(line: Excerpt, { width, height }: Size): Problem[] {
  const span = spanOf(line);
  const sides = line.text.split(/\D+/);
  const [rows = 0, columns = rows] = sides.map((side) => at(span, () => parseWhole('a side', side, 1, MAX_SIDE)));
  if (rows === height && columns === width) return [];
  if (rows === width && columns === height) {
    return [{ message: 'the size is taken as columns and then rows, since the picture has that shape', span }];
  }
  const shape = (down: number, across: number): string => `${counted(down, 'row')} and ${counted(across, 'column')}`;
  throw new LifeError(`this line says ${shape(rows, columns)}, but the picture has ${shape(height, width)}`, span);
}

function checkRowLengths(matrix: Matrix, { width }: Size): void {
  let row = 0;
  for (const fields of matrix()) {
    row++;
    const last = fields.at(-1);
    if (last && fields.length < width) {
      throw new LifeError(`row ${row} has ${counted(fields.length, 'cell')}, and others have ${width}`, spanOf(last));
    }
  }
}
