// One viewer, in a web page or a Markdown preview, and the worlds that both are tested with.
import { LifeEditor } from '../vscode/workbench/life-editor';
import { oracleAfter } from './oracle';
import { draw, picture } from './pictures';
import { worldFile } from './worlds';

export const GLIDER_ROWS = '.O...... ..O..... OOO..... ........ ........ ........';
export const GLIDER = worldFile(GLIDER_ROWS);

export const MARKUP = `</script><img src=x onerror="document.title='run'"><!-- &amp; '`;
export const MARKED_UP = worldFile(GLIDER_ROWS, {
  name: `N ${MARKUP}`,
  author: `A ${MARKUP}`,
  description: `D ${MARKUP}`,
  labels: [{ x: 4, y: 4, text: `L ${MARKUP}` }],
});

/** Each cell takes the state of the one to its left. */
export const SLIDE_TABLE = `@RULE Slide
@TABLE
n_states:2
neighborhood:vonNeumann
symmetries:none
var a={0,1}
var b=a
var c=a
var d=a
var e=a
a,b,c,d,e,e
`;

export function rowsAfter(generations: number, rows = GLIDER_ROWS, settings = {}) {
  return draw(oracleAfter(generations, picture(rows, settings))).join(' ');
}

/** `frame` is the viewer's element, and `size` that of its world. */
export class LifeViewer extends LifeEditor {
  constructor(page, frame, size = '8×6') {
    super(page, frame, size);
  }

  override button(name: string) {
    return super.button(name, 'section');
  }

  override async generation() {
    const figures = await this.textOf('[aria-label=Generation]');
    return Number(/Generation ([\d,]+)/.exec(figures)?.[1].replaceAll(',', ''));
  }

  advice() {
    return this.textOf('.advice');
  }

  /** What each of the world's own texts is shown as. */
  texts() {
    return this.frame.locator('header > *, .labels li').allTextContents();
  }
}
