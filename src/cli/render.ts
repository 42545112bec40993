import {
  DEFAULT_FRAMES,
  grouped,
  loopOf,
  mostFrames,
  renderAnimation,
  renderStill,
  styleOf,
  worldAfter,
  type ImageTheme,
  type Job,
  type World,
} from '../engine';
import { loadWorld } from './input';
import type { ImageOutput, WorldOptions } from './options';
import { writeOutput } from './output';
import { withProgress } from './progress';

interface RenderOptions extends WorldOptions {
  readonly output: ImageOutput;
  readonly generations?: number;
  readonly cellSize?: number;
  readonly grid?: boolean;
  readonly theme: ImageTheme;
}

export async function render(path: string, options: RenderOptions): Promise<void> {
  const world = await loadWorld(path, options);
  const bytes = withProgress(
    imageOf(world, options),
    (generation) => `Rendering, at generation ${grouped(generation)}`,
  );
  return writeOutput(options.output.path, bytes);
}

function* imageOf(
  world: World,
  { output, generations, cellSize, grid, theme, memory }: RenderOptions,
): Job<Uint8Array> {
  const look = { cellSize, hasGrid: grid, theme };
  // This refuses what is too large already, before any time goes on running it.
  styleOf(world, look, output.format);
  if (output.format !== 'gif') {
    return renderStill(yield* worldAfter(world, generations ?? 0, memory), output.format, look);
  }
  const loop = generations === undefined ? yield* loopOf(world, look, memory) : undefined;
  return yield* renderAnimation(
    world,
    loop ?? { period: generations ?? Math.min(DEFAULT_FRAMES, mostFrames(world, look)), dx: 0, dy: 0 },
    look,
    memory,
  );
}
