// MCell's files, in which every line has a tag such as #RULE, and the cells are RLE spread over the #L lines.
import type { Cells } from '../cells/cells';
import { translated } from '../cells/reshaping';
import { LifeError, at } from '../errors';
import { contains, moved, rectOf, type Size } from '../geometry';
import { MAX_SIDE, checkRange } from '../limits';
import { dimensions, loosely, quoted } from '../phrases';
import { NO_TABLES } from '../rules/table';
import { areaOf, type Space } from '../topology/space';
import { readComments } from './comments';
import type { Format } from './format';
import { readGollyRule, readRuleName } from './golly-rule';
import { alphabetOf, decodeRle } from './rle/decode';
import { linesOf, restOf, spanOf, type Excerpt } from './text';

/** The games whose #RULE is in a notation that we read. Any other needs a #GOLLY line. */
const GAMES = ['life', 'generations', 'cyclicca', 'largerthanlife'];

export const MCELL: Format = {
  id: 'mcell',
  title: 'MCell',
  extensions: ['.mcl'],
  recognises: (text) => /^\s*#MCell/i.test(text),

  read(text, tables = NO_TABLES) {
    const [[golly], [game], [notation]] = [tagged(text, '#GOLLY'), tagged(text, '#GAME'), tagged(text, '#RULE')];
    if (!golly && game && !GAMES.includes(loosely(game.text))) {
      throw new LifeError(`MCell's game ${quoted(game.text)} is not supported`, spanOf(game));
    }
    const stated = golly ?? notation;
    const board = boardIn(text);
    const { rule, space } =
      board && !stated?.text.includes(':')
        ? { rule: readRuleName(stated, tables), space: board }
        : readGollyRule(stated, tables);

    const { cells } = decodeRle(bodyOf(text), alphabetOf(rule), { x: 0, y: 0 });
    const area = areaOf(space);
    const { description } = readComments(commentsIn(text));
    const [first] = tagged(text, '#L');
    const placed = area ? at(first && spanOf(first), () => centred(cells, area)) : cells;
    return { world: { description, rule, space, generation: 0, seed: 0, cells: placed }, warnings: [] };
  },
};

/** What follows the tag, in each line that has it. */
function* tagged(text: string, tag: string): Generator<Excerpt, undefined> {
  for (const line of linesOf(text)) {
    if (line.text.startsWith(tag) && !/^\S/.test(line.text.slice(tag.length))) yield restOf(line, tag.length);
  }
}

function* commentsIn(text: string): Generator<string> {
  for (const line of tagged(text, '#D')) yield `#C ${line.text}`;
}

/** Past the 24th state MCell has the prefixes a to j, where RLE has p to y. */
function* bodyOf(text: string): Generator<Excerpt> {
  const asRle = (prefix: string): string => String.fromCharCode(prefix.charCodeAt(0) + 15);
  for (const line of tagged(text, '#L')) yield { ...line, text: line.text.replace(/[a-j](?=[A-X]|$)/g, asRle) };
}

function boardIn(text: string): Space | undefined {
  const [[board], [wrap]] = [tagged(text, '#BOARD'), tagged(text, '#WRAP')];
  if (!board) return undefined;
  const [, width, height] = /^(\d+)\s*x\s*(\d+)$/i.exec(board.text) ?? [];
  return at(spanOf(board), () => ({
    edges: Number(wrap?.text ?? 0) === 0 ? 'dead' : 'wrap',
    width: checkRange("the board's width", Number(width), 1, MAX_SIDE),
    height: checkRange("the board's height", Number(height), 1, MAX_SIDE),
  }));
}

/** Golly leaves any blank rows and columns before the cells, and so may push them off the board. We then drop those. */
function centred(cells: Cells, board: Size): Cells {
  const { bounds } = cells;
  if (!bounds) return cells;
  if (bounds.width > board.width || bounds.height > board.height) {
    throw new LifeError(`the pattern, which is ${dimensions(bounds)}, does not fit on its ${dimensions(board)} board`);
  }
  const [x, y] = [Math.ceil((board.width - bounds.width) / 2), Math.ceil((board.height - bounds.height) / 2)];
  return contains(rectOf(board), moved(bounds, x, y))
    ? translated(cells, x, y)
    : translated(cells, x - bounds.x, y - bounds.y);
}
