import type { Layout } from '../../engine/view/camera';
import type { Picture } from '../../engine/view/raster';
import { Bitmap } from './bitmap';
import { offscreenContext } from './canvas';

/** A disc, a triangle and a square, for red, green and blue, in a cell of side 1. The palette's swatches match. */
const SHAPES = ['M.5 .04a.46 .46 0 1 0 .001 0', 'M.5 0L1 1H0Z', 'M0 0H1V1H0Z'];

/** Draws each colour as a shape, by cutting its cells out with a repeated stencil. The cost follows the screen. */
export class ColourShapes {
  private readonly layer = offscreenContext();
  private readonly stencil = offscreenContext();
  private readonly kinds = SHAPES.map((shape) => ({ path: new Path2D(shape), bitmap: new Bitmap() }));

  /** `gap` is the part of a cell's right and bottom that the grid's lines cover. */
  draw(target: CanvasRenderingContext2D, layout: Layout, picture: Picture, colours: Uint32Array, gap: number): void {
    const { layer, stencil } = this;
    const { width, height } = target.canvas;
    if (layer.canvas.width !== width || layer.canvas.height !== height) Object.assign(layer.canvas, { width, height });

    this.kinds.forEach(({ path, bitmap }, index) => {
      Object.assign(stencil.canvas, { width: layout.pitch, height: layout.pitch });
      stencil.scale(layout.pitch - gap, layout.pitch - gap);
      stencil.fill(path);
      const pattern = layer.createPattern(stencil.canvas, 'repeat');
      pattern?.setTransform({ e: layout.left, f: layout.top });

      layer.globalCompositeOperation = 'copy';
      bitmap.draw(
        layer,
        layout,
        picture,
        colours.map((colour, state) => (state === index + 1 ? colour : 0)),
      );
      layer.globalCompositeOperation = 'destination-in';
      layer.fillStyle = pattern ?? 'black';
      layer.fillRect(0, 0, width, height);
      target.drawImage(layer.canvas, 0, 0);
    });
  }
}
