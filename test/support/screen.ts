/** Reads the cells of a bounded two-state world back from the player's lines, as rows with spaces between. Its height must be even. */
export function cellsOnScreen(lines: string[], { width, height }) {
  const inside = lines.filter((line) => line.includes('│')).map((line) => line.split('│')[1]);
  const pixels = inside.flatMap((line) => [line.replace(/[█▀]/g, 'O'), line.replace(/[█▄]/g, 'O')]);
  const scale = inside[0].length / width;
  // A world that starts halfway down a character has a spare row of pixels above it and below it.
  const spare = (pixels.length - height * scale) / 2;
  const firstOfEach = (items) => [...items].filter((_, index) => index % scale === 0);
  return firstOfEach(pixels.slice(spare, pixels.length - spare))
    .map((row) => firstOfEach(row).join('').replace(/[^O]/g, '.'))
    .join(' ');
}
