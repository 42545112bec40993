import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Grid } from '../grid/grid';
import type { Link } from '../link';
import { FillControls, Palette } from './cell-controls';
import { Heading } from './heading';
import { BreakagePanel, NoticeBar } from './notices';
import { RunControls } from './run-controls';
import { StatusLine } from './status-line';
import { WorldControls } from './world-controls';

export function App({ grid, link }: { readonly grid: Grid; readonly link: Link }): VNode {
  const { status, breakage, notice } = grid.frame ?? {};
  const editor = status && { status, grid, link };
  const isBroken = breakage !== undefined;
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => stage.current?.replaceChildren(grid.canvas), [grid]);

  return (
    <>
      <header inert={isBroken}>
        {editor && (
          <>
            <div class="toolbar">
              <RunControls {...editor} />
              <Palette {...editor} />
              <FillControls {...editor} />
              <WorldControls {...editor} />
            </div>
            <Heading {...editor} />
          </>
        )}
      </header>
      <main>
        <div ref={stage} class={grid.isEditable ? 'stage editable' : 'stage'} inert={isBroken} />
        {breakage ? <BreakagePanel {...breakage} /> : notice && <NoticeBar notice={notice} link={link} />}
      </main>
      <div inert={isBroken}>{editor && <StatusLine {...editor} />}</div>
    </>
  );
}
