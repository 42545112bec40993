// Whether reading and writing scale: ten times the cells should cost about ten times the time and memory.
import { agreeing, best, type Benchmark } from './measure';
import { runChild, withScratchFile, type Usage } from './processes';

const EXTENSIONS = ['.life.json', '.rle', '.mc'];
/** The larger soup has ten times the cells of the smaller. */
const [SMALL_SIDE, LARGE_SIDE] = [1200, 3795];
const LIMIT = 13;

function writeAndRead(extension: string, side: number): Record<'Writing' | 'Reading', Usage> {
  return withScratchFile(`soup${extension}`, (path) => {
    const Writing = best(() => runChild('write', path, String(side)));
    const Reading = best(() => runChild('read', path));
    agreeing(Writing, Reading);
    return { Writing, Reading };
  });
}

const files: Benchmark = {
  name: 'files',
  *run() {
    const idle = runChild('idle').megabytes;
    for (const extension of EXTENSIONS) {
      const [small, large] = [writeAndRead(extension, SMALL_SIDE), writeAndRead(extension, LARGE_SIDE)];
      for (const task of ['Writing', 'Reading'] as const) {
        const work = `${task} a random ${LARGE_SIDE}² as ${extension}`;
        const line = { against: `our ${SMALL_SIDE}²`, limit: LIMIT };
        yield { ...line, work, ours: large[task].seconds, theirs: small[task].seconds };
        const peaks = { ours: large[task].megabytes - idle, theirs: small[task].megabytes - idle };
        yield { ...line, work: `${work}, peak memory less idle`, unit: 'MB', ...peaks };
      }
    }
  },
};

export const FILES: readonly Benchmark[] = [files];
