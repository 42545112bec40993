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

/** The braille in the player's lines, as rows of cells. Dots 1 to 3 and 7 run down the left, and 4 to 6 and 8 down the right. */
export function dotsOnScreen(lines: string[]) {
  const has = (character: string, dot: string) =>
    /[⠀-⣿]/.test(character) && character.charCodeAt(0) & (1 << (Number(dot) - 1)) ? 'O' : '.';
  return lines.flatMap((line) =>
    ['14', '25', '36', '78'].map(([left, right]) => line.replace(/./g, (one) => has(one, left) + has(one, right))),
  );
}
