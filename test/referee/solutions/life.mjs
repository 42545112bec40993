// A right answer to the kata, with the line ends of Windows.
import { readFileSync } from 'node:fs';

const [heading, size, ...rows] = readFileSync(0, 'utf8').trim().split('\n');
const isAlive = (x, y) => rows[y]?.[x] === '*';
const block = (x, y) => [-1, 0, 1].flatMap((dy) => [-1, 0, 1].filter((dx) => isAlive(x + dx, y + dy))).length;
const next = rows.map((row, y) =>
  Array.from(row, (_, x) => (block(x, y) === 3 || (block(x, y) === 4 && isAlive(x, y)) ? '*' : '.')).join(''),
);
process.stdout.write([heading.replace(/\d+/, (number) => Number(number) + 1), size, ...next, ''].join('\r\n'));
