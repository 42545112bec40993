// A page's workers, whose source is inside its own bundle.

export function startWorker(failed: (reason: string) => void): Worker {
  const url = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: 'text/javascript' }));
  const worker = new Worker(url);
  URL.revokeObjectURL(url);
  worker.onerror = (event) => failed(event.message || 'it could not start');
  return worker;
}

/** Nothing more is heard from it, not even what it has already sent. */
export function endWorker(worker: Worker): void {
  worker.onmessage = worker.onerror = null;
  worker.terminate();
}
