import { pixelsOf, type Layout, type Picture } from '../../engine';
import { offscreenContext } from './canvas';

/** A picture in colour, a pixel for each block, made again only when the picture or the colours change. */
export class Bitmap {
  private readonly context = offscreenContext();
  /** Kept between frames, since a new one each time would be megabytes of garbage. */
  private image = new ImageData(1, 1);
  private made: { picture: Picture; palette: string } | undefined;

  /** `colours` has a word of an `ImageData` for each state. A picture that was made for another view is stretched. */
  draw(target: CanvasDrawImage & CanvasImageSmoothing, layout: Layout, picture: Picture, colours: Uint32Array): void {
    if (this.made?.picture !== picture || this.made.palette !== colours.join()) this.make(picture, colours);
    const { x, y, columns, rows, block } = picture.viewport;
    const box = pixelsOf(layout, { x, y, width: columns * block, height: rows * block });
    target.imageSmoothingEnabled = false;
    target.drawImage(this.context.canvas, box.x, box.y, box.width, box.height);
  }

  private make(picture: Picture, colours: Uint32Array): void {
    const { states, viewport } = picture;
    const { columns: width, rows: height } = viewport;
    if (this.image.width !== width || this.image.height !== height) {
      this.image = new ImageData(width, height);
      Object.assign(this.context.canvas, { width, height });
    }
    const pixels = new Uint32Array(this.image.data.buffer);
    for (let at = 0; at < states.length; at++) pixels[at] = colours[states[at] ?? 0] ?? 0;
    this.context.putImageData(this.image, 0, 0);
    this.made = { picture, palette: colours.join() };
  }
}
