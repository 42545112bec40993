import type { Problem } from '../errors';
import type { World } from '../world/world';

export interface Reading {
  readonly world: World;
  readonly warnings: readonly Problem[];
}

export interface Writing {
  readonly text: string;
  /** What the format could not hold. */
  readonly warnings: readonly string[];
}

/** A way to store a world as text. `read` and `write` refuse with a `LifeError`. */
export interface Format {
  /** As `--to` takes it. */
  readonly id: string;
  readonly title: string;
  readonly extensions: readonly string[];
  recognises(text: string): boolean;
  read(text: string): Reading;
  write(world: World): Writing;
}
