import { CellsBuilder } from '../../cells/builder';
import { LifeError, at, type Problem } from '../../errors';
import type { Rect } from '../../geometry';
import { hasColours } from '../../rules/rule';
import { endOf, lineAt, newlineOf } from '../../spans';
import { parseCoordinate } from '../../typed';
import { BLANK_PLANE } from '../../world/world';
import { readLabelledComments } from '../comments';
import type { Reading } from '../format';
import { checkOnGrid } from '../golly-grid';
import { readGollyRule } from '../golly-rule';
import { decodeRow } from '../picture-row';
import { mentionedRule } from '../rule-mentions';
import { linesOf, restOf, spanOf, type Excerpt } from '../text';

/** A world, with what an edit needs to know about the text that it came from. */
export interface PlaintextFile extends Reading {
  readonly text: string;
  /** Those that are not blank, each with its place among all the rows. */
  readonly rows: readonly (Excerpt & { readonly index: number })[];
  readonly comments: readonly Excerpt[];
  readonly positionLine: Excerpt | undefined;
  /** The part of the plane that the rows spell out. */
  readonly box: Rect;
}

/** Some pictures are posted under RLE's comments. */
export const COMMENT = /^(?:!|#[CcDNO](?:\s|$))/;

const POSITION = /^!Position:\s*([+-]?\d+)\s*,\s*([+-]?\d+)$/i;
const RULE = /^!Rule:/i;

export function readPlaintext(text: string): PlaintextFile {
  const { rows, comments } = split(text);
  checkIndentation(text, rows);
  const positionLine = comments.find((line) => POSITION.test(line.text));
  const ruleLine = comments.find((line) => RULE.test(line.text));
  const stated = readGollyRule(ruleLine && restOf(ruleLine, ruleLine.text.indexOf(':') + 1));
  const { rule, space } = stated;
  if (hasColours(rule)) throw new LifeError(`plaintext has no colours for ${rule.id}`, ruleLine && spanOf(ruleLine));

  const [, x = '0', y = '0'] = POSITION.exec(positionLine?.text ?? '') ?? [];
  const corner = at(positionLine && spanOf(positionLine), () => ({ x: parseCoordinate(x), y: parseCoordinate(y) }));
  const builder = new CellsBuilder();
  for (const row of rows) {
    decodeRow(builder, row, { x: corner.x, y: corner.y + row.index }, row.index + 1, 'plaintext cells are "." or "O"');
  }
  const cells = builder.build();
  checkOnGrid(cells, stated, (bounds) => ({ width: bounds.x + bounds.width, height: bounds.y + bounds.height }));

  const notes = comments.filter((line) => line !== positionLine && line !== ruleLine);
  const credits = readLabelledComments(notes.map((line) => line.text));
  const width = rows.reduce((most, row) => Math.max(most, row.text.length), 0);
  const [comment] = comments;
  return {
    world: { ...BLANK_PLANE, ...credits, rule, space, cells },
    warnings: [
      ...(comment && rows.length === 0 ? [{ message: 'there are no rows here', span: spanOf(comment) }] : []),
      ...(ruleLine ? [] : ruleWarnings(text, notes)),
    ],
    text,
    rows,
    comments,
    positionLine,
    box: { ...corner, width, height: (rows.at(-1)?.index ?? -1) + 1 },
  };
}

function ruleWarnings(text: string, notes: Iterable<Excerpt>): Problem[] {
  const mention = mentionedRule(notes, '!Rule:');
  if (!mention) return [];
  const { message, span, line, notation, rule } = mention;
  if (!rule) return [{ message, span }];
  const edits = [{ offset: line.offset, length: 0, text: `!Rule: ${notation}${newlineOf(text)}` }];
  const setting = { key: 'rule', value: rule.id } as const;
  return [{ message, span, remedies: [{ title: `Run It as ${notation}`, edits, setting }] }];
}

/** A blank line is a dead row only between rows. Before them it is how people set a picture off from its comments. */
function split(text: string): { rows: PlaintextFile['rows']; comments: Excerpt[] } {
  const rows: PlaintextFile['rows'][number][] = [];
  const comments: Excerpt[] = [];
  let index = 0;
  let previousEnd = 0;
  for (const line of linesOf(text)) {
    if (rows.length > 0) index += lineAt(text.slice(previousEnd, line.offset), Infinity) - 2;
    previousEnd = endOf(spanOf(line));
    if (COMMENT.test(line.text)) comments.push(line);
    else rows.push({ ...line, index: index++ });
  }
  return { rows, comments };
}

/** Indentation is ignored. In a picture with no dots it may be meant as dead cells, and we cannot tell. */
function checkIndentation(text: string, rows: readonly Excerpt[]): void {
  if (rows.some((row) => row.text.includes('.'))) return;
  const indentOf = ({ offset }: Excerpt): number => {
    let start = offset;
    while (/[^\S\r\n\uFEFF]/.test(text.charAt(start - 1))) start--;
    return offset - start;
  };
  const indents = rows.map(indentOf);
  const odd = rows[indents.findIndex((indent) => indent !== indents[0])];
  if (odd) throw new LifeError('the rows are indented unevenly; write a dead cell as "."', spanOf(odd));
}
