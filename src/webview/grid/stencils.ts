import type { Layout, Picture, State } from '../../engine';
import { Bitmap } from './bitmap';
import { offscreenContext } from './canvas';

// Outlines in a cell of side 1.
export const SQUARE = 'M0 0H1V1H0Z';
export const DISC = 'M.5 .04a.46 .46 0 1 0 .001 0';
export const TRIANGLE = 'M.5 0L1 1H0Z';
export const DIAMOND = 'M.5 0L1 .5L.5 1L0 .5Z';
export const DOT = 'M.5 .28a.22 .22 0 1 0 .001 0';
export const CROSS = 'M.12 .26L.26 .12L.88 .74L.74 .88ZM.74 .12L.88 .26L.26 .88L.12 .74Z';

/** Draws each state of a picture as a shape, by cutting its cells out with a repeated stencil. The cost follows the screen. */
export class Stencils {
  private readonly layer = offscreenContext();
  private readonly stencil = offscreenContext();
  /** The states that share an outline are drawn together. */
  private readonly bitmaps = new Map<string, Bitmap>();

  /** `outlineOf` is asked about each state from 1 on. */
  constructor(private readonly outlineOf: (state: State) => string) {}

  /** `gap` is the part of a cell's right and bottom that the grid's lines cover. */
  draw(target: CanvasRenderingContext2D, layout: Layout, picture: Picture, colours: Uint32Array, gap: number): void {
    const { layer, stencil } = this;
    const { width, height } = target.canvas;
    if (layer.canvas.width !== width || layer.canvas.height !== height) Object.assign(layer.canvas, { width, height });

    const outlines = Array.from(colours.subarray(1), (_, at) => this.outlineOf(at + 1));
    new Set(outlines).forEach((outline) => {
      const bitmap = this.bitmaps.get(outline) ?? new Bitmap();
      this.bitmaps.set(outline, bitmap);
      Object.assign(stencil.canvas, { width: layout.pitch, height: layout.pitch });
      stencil.scale(layout.pitch - gap, layout.pitch - gap);
      stencil.fill(new Path2D(outline));
      const pattern = layer.createPattern(stencil.canvas, 'repeat');
      pattern?.setTransform({ e: layout.left, f: layout.top });

      layer.globalCompositeOperation = 'copy';
      bitmap.draw(
        layer,
        layout,
        picture,
        colours.map((colour, state) => (outlines[state - 1] === outline ? colour : 0)),
      );
      layer.globalCompositeOperation = 'destination-in';
      layer.fillStyle = pattern ?? 'black';
      layer.fillRect(0, 0, width, height);
      target.drawImage(layer.canvas, 0, 0);
    });
  }
}
