// The kinds of edge. A `Space` is plain data, as files and messages have it, and `topologyOf` says what it means.
import { LifeError } from '../errors';
import type { Rect, Size } from '../geometry';
import { MAX_SIDE, checkRange } from '../limits';
import { dimensions, loosely, oneOf, quoted } from '../phrases';
import { ENDLESS, StraightTopology, type Topology } from './topology';

export const EDGES = ['wrap', 'dead', 'unbounded'] as const;
export type Edges = (typeof EDGES)[number];

/** Its top-left cell is (0, 0). */
export interface BoundedSpace extends Size {
  readonly edges: Exclude<Edges, 'unbounded'>;
}

export type Space = BoundedSpace | { readonly edges: 'unbounded' };

export function topologyOf(space: Space): Topology {
  switch (space.edges) {
    case 'wrap':
      return new StraightTopology({ length: space.width, wraps: true }, { length: space.height, wraps: true });
    case 'dead':
      return new StraightTopology({ length: space.width, wraps: false }, { length: space.height, wraps: false });
    case 'unbounded':
      return new StraightTopology(ENDLESS, ENDLESS);
  }
}

export function describeSpace(space: Space): string {
  switch (space.edges) {
    case 'wrap':
      return `${dimensions(space)}, wrapping edges`;
    case 'dead':
      return `${dimensions(space)}, dead edges`;
    case 'unbounded':
      return 'unbounded';
  }
}

/** All the cells of a bounded space. */
export function areaOf(space: Space): Rect | undefined {
  return topologyOf(space).area;
}

export function sameSpace(a: Space, b: Space): boolean {
  return a.edges === b.edges && areaOf(a)?.width === areaOf(b)?.width && areaOf(a)?.height === areaOf(b)?.height;
}

/** Whether a space with these edges has a width and a height. */
export function hasSize(edges: Edges): edges is BoundedSpace['edges'] {
  return edges !== 'unbounded';
}

export function parseEdges(text: string): Edges {
  const name = loosely(text);
  const edges = name === 'torus' ? 'wrap' : EDGES.find((known) => known === name);
  if (!edges) throw new LifeError(`the edges must be ${oneOf(EDGES)}, not ${quoted(text)}`);
  return edges;
}

export interface SpaceChange {
  readonly edges?: Edges | undefined;
  readonly size?: Size | undefined;
}

/** An unbounded space that is given only a size becomes a torus. */
export function changedSpace(space: Space, change: SpaceChange): Space {
  const edges = change.edges ?? (!hasSize(space.edges) && change.size ? 'wrap' : space.edges);
  if (!hasSize(edges)) {
    if (change.size) throw new LifeError('an unbounded world has no size');
    return { edges };
  }
  const size = change.size ?? areaOf(space);
  if (!size) throw new LifeError(`an unbounded world needs a size to be given ${edges} edges`);
  return {
    edges,
    width: checkRange('the width', size.width, 1, MAX_SIDE),
    height: checkRange('the height', size.height, 1, MAX_SIDE),
  };
}
