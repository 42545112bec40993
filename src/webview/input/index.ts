import type { HistoryCommand } from '../../protocol';
import type { Editor } from '../editor';
import { pixelUnder } from '../grid/canvas';
import { tellExtension } from '../link';
import { keepFocusOn } from './focus';
import { watchGestures, type GestureTarget } from './gestures';
import { catchHistoryKeys } from './history-keys';
import { watchKeys } from './keys';

/** How long a copy may take to reach the system's clipboard, by way of the worker and the extension. */
const COPY_MILLISECONDS = 2000;

/** Joins the pointer, the wheel, the keys and the clipboard to an editor. Only moving the view skips the queue. */
export function listen(editor: Editor, signal: AbortSignal): void {
  const { grid, hand, queue, link } = editor;
  const { canvas } = grid;
  const inTurn =
    <Args extends unknown[]>(task: (...args: Args) => void) =>
    (...args: Args): void =>
      queue.direct(() => task(...args));

  const gestures: GestureTarget = {
    press(pixel, how) {
      const spot = hand.spotAt(pixel);
      queue.direct(() => hand.press(spot, how));
    },
    drag(pixels, isConstrained) {
      const spots = pixels.map((pixel) => hand.spotAt(pixel, isConstrained));
      queue.direct(() => hand.drag(spots));
    },
    release: inTurn(() => hand.release()),
    abandon: inTurn(() => hand.abandon()),
    hover: inTurn((pixel) => hand.hover(pixel)),
    pan: (dx, dy) => grid.pan(dx, dy),
    zoom: (factor, pixel) => grid.navigate((view) => view.zoomBy(factor, pixel)),
  };
  watchGestures(canvas, gestures, signal);

  function turn(event: WheelEvent): void {
    event.preventDefault();
    const meaning = editor.wheel.meaningOf(event);
    if ('zoom' in meaning) gestures.zoom(meaning.zoom, pixelUnder(canvas, event));
    else gestures.pan(meaning.dx * devicePixelRatio, meaning.dy * devicePixelRatio);
  }
  canvas.addEventListener('wheel', turn, { signal, passive: false });

  let copiedAt = -Infinity;
  window.addEventListener('blur', () => (copiedAt = -Infinity), { signal });
  watchKeys(
    {
      passed() {
        queue.keyPassed();
        tellExtension({ type: 'key-passed' });
      },
      escape: () => editor.run('cancel'),
      copy(command) {
        copiedAt = performance.now();
        editor.run(command);
      },
      paste(text) {
        const followsCopy = performance.now() - copiedAt < COPY_MILLISECONDS;
        editor.send({ type: 'edit', edit: { kind: 'paste', text, followsCopy } });
      },
    },
    signal,
  );
  const afterStroke = inTurn((command: HistoryCommand) => {
    hand.release();
    link.act(command);
  });
  catchHistoryKeys(afterStroke, signal);
  keepFocusOn(canvas, signal);
}
