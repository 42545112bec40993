// The worker's entry point. The engine runs here, so that the page stays free for the pointer and the keys.
import { Host } from './host';
import type { ToWorker } from './messages';

const host = new Host((message) => {
  const pixels = message.type === 'frame' ? message.frame.picture?.states.buffer : undefined;
  postMessage(message, { transfer: pixels instanceof ArrayBuffer ? [pixels] : [] });
});

addEventListener('message', (event: MessageEvent<ToWorker>) => host.receive(event.data));
