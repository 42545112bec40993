export type PlayerAction =
  | 'run'
  | 'step'
  | 'back'
  | 'faster'
  | 'slower'
  | 'zoomIn'
  | 'zoomOut'
  | 'fit'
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

// Escape sequences are matched whole, so that the S does not save in F4's "ESC O S" or in Alt+S's "ESC S".
// eslint-disable-next-line no-control-regex
const KEY = /\x1b(?:\[[0-?]*[ -/]*|O)([@-~])|\x1b[\r -~]|\r\n|[^]/g;

/** The actions in a chunk of terminal input, which may hold many keys. */
export function actionsIn(input: string): PlayerAction[] {
  return Array.from(input.matchAll(KEY)).flatMap(
    ([key, final]) => (final ? ARROWS.get(final) : KEYS.get(key.charAt(0).toLowerCase())) ?? [],
  );
}
