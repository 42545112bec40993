// What comes of reading a text, and of painting in it.
import { withRuns } from '../../src/engine/cells/runs';
import { editInPlace } from '../../src/engine/formats/in-place';
import { readWorld } from '../../src/engine/formats/read';
import { applyTextEdits } from '../../src/engine/spans';
import { liveCells } from './pictures';

export function reading(text: string, fileName?: string) {
  const { format, world, warnings } = readWorld(text, fileName);
  const messages = warnings.map(({ message }) => message);
  return { format: format.id, space: world.space, cells: liveCells(world.cells), warnings: messages };
}

/** The text after some cells, each as "x y", are painted and others erased. */
export function painted(text: string, alive: string[], dead: string[] = []) {
  const source = readWorld(text);
  const runs = [dead, alive].flatMap((places, state) =>
    places.map((place) => place.split(' ').map(Number)).map(([x, y]) => ({ x, y, length: 1, state })),
  );
  return applyTextEdits(text, editInPlace(source, { ...source.world, cells: withRuns(source.world.cells, runs) }));
}
