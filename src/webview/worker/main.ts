// The worker's entry point. The engine runs here, so that the page stays free for the pointer and the keys.
import { Host } from './host';
import type { ToWorker } from './messages';

const host = new Host((message) => {
  const { picture, ghost, findings } = message.type === 'frame' ? message.frame : {};
  const pictures = [picture, ghost?.picture, findings?.inspection?.marks, findings?.comparison?.picture];
  const buffers = pictures.map((drawn) => drawn?.states.buffer);
  postMessage(message, { transfer: buffers.filter((buffer) => buffer instanceof ArrayBuffer) });
});

addEventListener('message', (event: MessageEvent<ToWorker>) => host.receive(event.data));
