// The forms in which a rule can tell the kernels how to step.
import type { CircuitProgram } from './circuit';

export type Program = CircuitProgram | Diagram;

/**
 * A decision diagram, for a rule with a radius of 1 that has too many special cases for a circuit. It is only data, which
 * the kernels walk a cell at a time.
 *
 * A node is a row of `branches`, with an entry for each state. From the root, the states of the cell's neighbours choose
 * the way, in this order: NW, NE, SW and SE if it `hasCorners`, and then N, W, E and S. Each entry on the way is the index
 * at which the next node starts. In the last node the cell's own state chooses, and that entry is its next state.
 */
export interface Diagram {
  readonly branches: Uint32Array;
  readonly root: number;
  readonly hasCorners: boolean;
}
