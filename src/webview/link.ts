import type { FromWebview, ToWebview } from '../protocol';
import { isAct, type Action, type Frame, type FromWorker, type ToWorker } from './worker/messages';

export interface LinkListener {
  frame(frame: Frame): void;
  /** From the extension. */
  message(message: ToWebview): void;
  /** The worker has failed, and nothing more will be heard from it. */
  failed(reason: string): void;
}

const vscode = acquireVsCodeApi();

export function tellExtension(message: FromWebview): void {
  vscode.postMessage(message);
}

/** The page's line to one worker, and through it to the extension. */
export class Link {
  /** How many acts have been sent. */
  acts = 0;
  private readonly worker: Worker;
  private readonly closing = new AbortController();

  constructor(listener: LinkListener) {
    const url = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: 'text/javascript' }));
    this.worker = new Worker(url);
    URL.revokeObjectURL(url);

    const { signal } = this.closing;
    window.addEventListener('message', (event: MessageEvent<ToWebview>) => listener.message(event.data), { signal });
    this.worker.addEventListener('error', (event) => listener.failed(event.message || 'it could not start'), {
      signal,
    });
    this.worker.addEventListener(
      'message',
      ({ data }: MessageEvent<FromWorker>) =>
        data.type === 'frame' ? listener.frame(data.frame) : tellExtension(data.message),
      { signal },
    );
  }

  send(message: ToWorker): void {
    if (isAct(message)) this.acts++;
    this.worker.postMessage(message);
  }

  act(action: Action): void {
    this.send({ type: 'action', action });
  }

  close(): void {
    this.closing.abort();
    this.worker.terminate();
    tellExtension({ type: 'stopped' });
  }
}
