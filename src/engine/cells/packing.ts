import { Cells } from './cells';
import { branch, folder, leaf, type Quad } from './quadtree';
import type { Tile } from './tile';

/**
 * Cells as one flat array, to send to another thread or process. Nodes come children first and are numbered from 1.
 * A leaf is 0, its length and its words; a branch is its level and four node numbers, with 0 for empty.
 */
export type PackedCells = Uint32Array;

export function packCells({ root }: Cells): PackedCells {
  const records: { head: number[]; tile?: Tile }[] = [];
  const add = folder<number>(
    (tile) => records.push({ head: [0, tile.length], tile }),
    (children, level) => records.push({ head: [level, ...children.map((child) => child ?? 0)] }),
  );
  if (root) add(root);

  const packed = new Uint32Array(
    records.reduce((total, { head, tile }) => total + head.length + (tile?.length ?? 0), 0),
  );
  let at = 0;
  for (const { head, tile = [] } of records) {
    packed.set(head, at);
    packed.set(tile, at + head.length);
    at += head.length + tile.length;
  }
  return packed;
}

export function unpackCells(packed: PackedCells): Cells {
  const nodes: (Quad | undefined)[] = [undefined];
  for (let at = 0; at < packed.length;) {
    const level = packed[at] ?? 0;
    if (level === 0) {
      const end = at + 2 + (packed[at + 1] ?? 0);
      nodes.push(leaf(packed.subarray(at + 2, end)));
      at = end;
    } else {
      const children = Array.from(packed.subarray(at + 1, at + 5), (child) => nodes[child]);
      nodes.push(branch(level, children));
      at += 5;
    }
  }
  const root = nodes.at(-1);
  return root && 'children' in root ? new Cells(root) : Cells.none;
}
