import type { Census } from '../cells/cells';
import { worldNow } from '../universe/start';
import type { Universe } from '../universe/universe';
import type { World } from '../world/world';

/**
 * Finds a repeat of any period while holding only one earlier generation. That one moves up whenever the run has
 * doubled in length, so that it comes to lie inside any cycle, and then stays for long enough (Brent's method).
 */
export class Landmark {
  /** How many generations it took for the same cells to come again, if they have. */
  span: number | undefined;
  private world: World;

  constructor(private readonly first: World) {
    this.world = first;
  }

  /** Call at every generation. The universe's census spares most of them a comparison of cells. */
  look(universe: Universe, census: Census): void {
    const { first, world } = this;
    const gap = universe.generation - world.generation;
    const hasCome =
      census.every((count, at) => count === (world.cells.census[at] ?? 0n)) && universe.snapshot().equals(world.cells);
    if (hasCome) this.span = gap;
    if (hasCome || gap > world.generation - first.generation) this.world = worldNow(first, universe);
  }
}
