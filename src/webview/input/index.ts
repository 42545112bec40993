import type { HistoryCommand } from '../../protocol';
import type { Editor } from '../editor';
import { pixelUnder } from '../grid/canvas';
import { tellExtension } from '../link';
import { keepFocusOn } from './focus';
import { watchGestures, type GestureTarget } from './gestures';
import { catchHistoryKeys } from './history-keys';
import { watchKeys } from './keys';

/** Joins the pointer, the wheel, the keys and the clipboard to an editor. Only moving the view skips the queue. */
export function listen(editor: Editor, signal: AbortSignal): void {
  const { grid, hand, queue, link } = editor;
  const { canvas } = grid;
  const inTurn =
    <Args extends unknown[]>(task: (...args: Args) => void) =>
    (...args: Args): void =>
      queue.direct(() => task(...args));

  const gestures: GestureTarget = {
    press: inTurn((pixel, how) => hand.press(pixel, how)),
    drag: inTurn((pixels, isConstrained) => hand.drag(pixels, isConstrained)),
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

  watchKeys(
    {
      passed() {
        queue.keyPassed();
        tellExtension({ type: 'key-passed' });
      },
      escape: () => editor.run('cancel'),
      copy: () => editor.run('copy'),
      cut: () => editor.run('cut'),
      paste: inTurn((text) => grid.edit({ kind: 'paste', text })),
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
