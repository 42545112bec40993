// Measures each piece of work side by side with its yardstick, and prints the ratios as a Markdown table.
import { cpus } from 'node:os';
import { STEPPING } from './stepping';

const BENCHMARKS = [...STEPPING];

const names = process.argv.slice(2);
const unknown = names.find((name) => !BENCHMARKS.some((benchmark) => benchmark.name === name));
if (unknown)
  throw new Error(`No benchmark is called ${unknown}. There are: ${BENCHMARKS.map(({ name }) => name).join(', ')}`);

console.log(`${cpus()[0]?.model ?? 'Unknown processor'}, ${cpus().length} cores, Node ${process.version}\n`);
console.log('| Work | Against | Ours (s) | Theirs (s) | Ratio | Target |\n|---|---|--:|--:|--:|--:|');
for (const benchmark of BENCHMARKS.filter(({ name }) => names.length === 0 || names.includes(name))) {
  for (const { work, against, ours, theirs, target } of benchmark.run()) {
    const [a, b, ratio] = [ours, theirs, theirs / ours].map((value) => Number(value.toPrecision(3)));
    console.log(
      `| ${work} | ${against} | ${a} | ${b} | ${ratio}× | ${target}×${theirs / ours < target ? ' MISSED' : ''} |`,
    );
  }
}
