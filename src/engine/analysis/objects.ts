// Still lifes, oscillators and spaceships, each studied alone on the endless plane.
import { modulo, moved, union, type Point, type Rect } from '../geometry';
import { advancing, withUniverse, type Job } from '../jobs';
import { needsEdges } from '../rules/rule';
import { hasManyStates } from '../rules/states';
import { topologyOf } from '../topology/space';
import { isEndless, type Axis } from '../topology/topology';
import type { Memory } from '../universe/allowance';
import type { Universe } from '../universe/universe';
import type { Velocity } from '../world/behaviour';
import { staysEmpty } from '../world/fate';
import { BLANK_PLANE, turnOf, type World } from '../world/world';
import { canonicalCode } from './canonical-code';
import { cellsAt, cornerOf, offset, pointsOf, unwrappings } from './points';
import { recurrenceIn } from './recurrence';
import { liesFlat, unfolded } from './unfolding';

/** An object with more cells than this in all its phases, or with a longer side, has no code. */
const MOST_CELLS = 2 ** 18;
const LONGEST_SIDE = 1024;

export interface Species extends Velocity {
  readonly apgcode: string;
  /** Its cells in each generation of one period. The first phase has its top-left corner at (0, 0). */
  readonly phases: readonly (readonly Point[])[];
  /** The box around all the phases. */
  readonly envelope: Rect;
}

/** One of a species, which is in its first phase at `corner` at some generation. Times below are counted from then. */
export interface Specimen {
  readonly species: Species;
  readonly corner: Point;
}

/**
 * Whether a world's parts can be studied alone, and given apgcodes. A code holds only two states, and a part must evolve on
 * the plane as it does here, which it does not if the empty cells around it come alive. Nor does a code say
 * where its cells lie, which matters if the neighbourhood alternates.
 */
export function hasObjects(world: World): boolean {
  const { rule } = world;
  return !hasManyStates(rule) && !needsEdges(rule) && !rule.neighbourhood.alternates && staysEmpty(world);
}

/**
 * Finds the species of objects, and remembers each shape so that it is run only once. The world must be one that
 * `hasObjects`.
 */
export class Taxonomy {
  /** How many cells it holds, in all the phases of all the shapes that it remembers. */
  cellsKnown = 0;
  private readonly known = new Map<string, Species>();

  constructor(
    private readonly world: Pick<World, 'rule' | 'space'>,
    private readonly memory: Memory,
  ) {}

  /**
   * Nothing if the cells, which are from `generation`, are not as they were within `mostGenerations`, or if their world's
   * edges may affect them.
   */
  *classify(cells: readonly Point[], generation: number, mostGenerations: number): Job<Specimen | undefined> {
    const topology = topologyOf(this.world.space);
    const turn = turnOf(this.world, generation);
    // Cells with this many between them share no neighbour.
    const gap = 2 * this.world.rule.neighbourhood.radius;
    for (const points of topology.isStraight ? unwrappings(cells, topology, gap) : [unfolded(cells, topology)]) {
      const corner = cornerOf(points);
      const shape = offset(points, -corner.x, -corner.y).sort((a, b) => a.y - b.y || a.x - b.x);
      const key = `${turn}: ${shape.map(({ x, y }) => `${x} ${y}`).join()}`;
      const species = this.known.get(key) ?? (yield* this.examine(shape, turn, mostGenerations));
      if (!species || species.period > mostGenerations) continue;
      if (!this.known.has(key)) this.cellsKnown += species.phases.flat().length;
      this.known.set(key, species);
      if (isUndisturbed({ species, corner }, this.world, gap)) return { species, corner };
    }
    return undefined;
  }

  private examine(shape: readonly Point[], generation: number, mostGenerations: number): Job<Species | undefined> {
    const world = { ...BLANK_PLANE, rule: this.world.rule, generation, cells: cellsAt(shape) };
    return withUniverse(world, this.memory, (universe) => speciesOf(world, universe, mostGenerations));
  }
}

/** `universe` was started from `world`, which holds one object. */
function* speciesOf(world: World, universe: Universe, mostGenerations: number): Job<Species | undefined> {
  const phases: Point[][] = [];
  let envelope: Rect | undefined;
  for (let cellCount = 0; phases.length < mostGenerations;) {
    const cells = universe.snapshot();
    cellCount += Number(cells.population);
    envelope = union(envelope, cells.bounds);
    if (!cells.root || !envelope || cellCount > MOST_CELLS || Math.max(envelope.width, envelope.height) > LONGEST_SIDE)
      break;
    phases.push(pointsOf(cells));
    yield* advancing(universe, 1);
    const velocity = recurrenceIn(universe, world);
    if (!velocity) continue;
    // An apgcode is read as generation 0. So if two transitions alternate, it must show a phase from an even
    // generation.
    const readable = phases.filter((_, age) => turnOf(world, world.generation + age) === 0);
    return { ...velocity, phases, envelope, apgcode: canonicalCode(readable, velocity, world.rule.symmetries()) };
  }
  return undefined;
}

/**
 * Whether it evolves in a space as it does on the plane: inside dead edges, or `gap` clear of itself where edges join. A ship
 * may still be bound for the corner of a sphere or a cross-surface, where it would meet itself.
 */
function isUndisturbed(specimen: Specimen, world: Pick<World, 'rule' | 'space'>, gap: number): boolean {
  const { species, corner } = specimen;
  const { envelope, dx, dy } = species;
  const { x, y, isStraight } = topologyOf(world.space);
  if (!isStraight) return liesFlat(moved(envelope, corner.x, corner.y), dx !== 0 || dy !== 0, world);
  const isClear = (axis: Axis, start: number, length: number, move: number): boolean =>
    axis.wraps
      ? length + gap <= axis.length
      : isEndless(axis) || (move === 0 && start >= 0 && start + length <= axis.length);
  return (
    isClear(x, corner.x + envelope.x, envelope.width, dx) && isClear(y, corner.y + envelope.y, envelope.height, dy)
  );
}

/** Its cells at any time, earlier ones too, if it is left alone. */
export function cellsWhen({ species, corner }: Specimen, time: number): Point[] {
  const { period, dx, dy, phases } = species;
  const laps = Math.floor(time / period);
  return offset(phases[modulo(time, period)] ?? [], corner.x + laps * dx, corner.y + laps * dy);
}
