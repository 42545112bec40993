// The page's entry point. It draws and listens; what the user's acts mean is decided in the worker.
import '@vscode/codicons/dist/codicon.css';
import { render } from 'preact';
import { App } from './controls/app';
import { FailurePanel } from './controls/notices';
import { Grid } from './grid/grid';
import { catchHistoryKeys } from './history-keys';
import { Link } from './link';
import './styles/controls.css';
import './styles/layout.css';
import './styles/panels.css';

const root = document.body.appendChild(Object.assign(document.createElement('div'), { id: 'editor' }));

function start(): void {
  const lifetime = new AbortController();
  const { signal } = lifetime;
  const link = new Link({ frame: (frame) => grid.show(frame), failed: stop });
  const grid = new Grid((message) => link.send(message), showControls, signal);

  function showControls(): void {
    if (!signal.aborted) render(<App grid={grid} link={link} />, root);
  }

  function stop(reason: string): void {
    lifetime.abort();
    link.close();
    render(<FailurePanel reason={reason} restart={start} />, root);
  }

  catchHistoryKeys((command) => {
    grid.endStroke();
    link.act(command);
  }, signal);
  showControls();
}

start();
