import { grouped, identify as identifyWorld, reportOn, type Report } from '../engine';
import { jsonCount } from './info';
import { loadWorld } from './input';
import type { WorldOptions } from './options';
import { withProgress } from './progress';
import { print } from './streams';

export async function identify(
  path: string,
  options: WorldOptions & { readonly json?: true; readonly generations?: number },
): Promise<void> {
  const world = await loadWorld(path, options);
  const search = identifyWorld(world, { memoryMB: options.memory, limit: options.generations });
  const identity = withProgress(search, (generation) => `Searching, at generation ${grouped(generation)}`);
  if (!options.json) return print(asText(withProgress(reportOn(identity, world), () => 'Naming the objects')));
  return print(
    `${JSON.stringify(identity, (_, value: unknown) => (typeof value === 'bigint' ? jsonCount(value) : value), 2)}\n`,
  );
}

function asText({ verdict, figures, findings }: Report): string {
  const rows = findings.map(({ count, name, apgcode = '' }) => [grouped(count), name, apgcode] as const);
  const width = (column: 0 | 1): number => rows.reduce((most, row) => Math.max(most, row[column].length), 0);
  const [counts, names] = [width(0), width(1)];
  const lines = rows.map(([count, name, apgcode]) =>
    `  ${count.padStart(counts)}  ${name.padEnd(names)}  ${apgcode}`.trimEnd(),
  );
  return `${[verdict, ...lines, ...(figures ? [figures] : [])].join('\n')}\n`;
}
