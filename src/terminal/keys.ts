// What the terminal sends: keys, and its answer about the background.
import type { Rgb } from './palette';

export type PlayerAction =
  | 'run'
  | 'step'
  | 'back'
  | 'faster'
  | 'slower'
  | 'zoomIn'
  | 'zoomOut'
  | 'fit'
  | 'look'
  | 'up'
  | 'down'
  | 'right'
  | 'left'
  | 'save'
  | 'suspend'
  | 'quit';

const KEYS = new Map<string, PlayerAction>([
  ['\r', 'run'],
  ['\n', 'run'],
  ['p', 'run'],
  [' ', 'step'],
  ['n', 'step'],
  ['b', 'back'],
  ['+', 'faster'],
  ['=', 'faster'],
  ['-', 'slower'],
  ['_', 'slower'],
  [']', 'zoomIn'],
  ['[', 'zoomOut'],
  ['f', 'fit'],
  ['t', 'look'],
  ['s', 'save'],
  ['q', 'quit'],
  ['\x03', 'quit'],
  ['\x1a', 'suspend'],
]);

const ARROWS = new Map<string, PlayerAction>([
  ['A', 'up'],
  ['B', 'down'],
  ['C', 'right'],
  ['D', 'left'],
]);

/* eslint-disable no-control-regex */
// Escape sequences are matched whole, so that the S does not save in F4's "ESC O S" or in Alt+S's "ESC S".
const KEY = /\x1b(?:\[[0-?]*[ -/]*|O)([@-~])|\x1b[\r -~]|\r\n|[^]/g;
// Such as "ESC ] 11;rgb:1f1f/1f1f/1f1f BEL". A lone ESC at the end of the chunk before has been taken for a key.
const ANSWER = /\x1b?\]11;([\w:/#?]*)(?:\x07|\x1b\\)/g;
const START_OF_ANSWER = /(?:\x1b\]1{0,2}|\x1b?\]11;[\w:/#?]{0,24}\x1b?)$/;
/* eslint-enable no-control-regex */

/** Reads chunks of input. One may hold many keys, or end halfway through an answer, whose B and F are no keys. */
export class InputReader {
  private unfinished = '';

  read(chunk: string): { actions: PlayerAction[]; background: Rgb | undefined } {
    const input = this.unfinished + chunk;
    this.unfinished = START_OF_ANSWER.exec(input)?.[0] ?? '';
    const keys = input.slice(0, input.length - this.unfinished.length).replace(ANSWER, '');
    return {
      actions: Array.from(keys.matchAll(KEY)).flatMap(
        ([key, final]) => (final ? ARROWS.get(final) : KEYS.get(key.charAt(0).toLowerCase())) ?? [],
      ),
      background: colourIn(Array.from(input.matchAll(ANSWER)).at(-1)?.[1] ?? ''),
    };
  }
}

/** Each channel has one to four hexadecimal digits. */
function colourIn(answer: string): Rgb | undefined {
  return /^rgba?:([\da-f]{1,4})\/([\da-f]{1,4})\/([\da-f]{1,4})\b/i
    .exec(answer)
    ?.slice(1)
    .map((digits) => Math.round((255 * Number.parseInt(digits, 16)) / (16 ** digits.length - 1)));
}
