import { grouped, identify as identifyWorld, reportOn, type Finding, type Report } from '../engine';
import { jsonCount } from './info';
import { loadWorld } from './input';
import type { WorldOptions } from './options';
import { withProgress } from './progress';
import { print } from './streams';

/** One long apgcode must not push every line's end out of the window. */
const WIDEST_COLUMN = 24;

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
  return `${[verdict, ...findingLines(findings), ...(figures ? [figures] : [])].join('\n')}\n`;
}

/** In columns, of which `remark` gives the last. */
export function findingLines(
  findings: readonly Finding[],
  remark?: (finding: Finding) => string | undefined,
): string[] {
  const widest = (text: (finding: Finding) => string): number =>
    findings.reduce((most, finding) => Math.max(most, text(finding).length), 0);
  const [counts, names] = [widest(({ count }) => grouped(count)), widest(({ name }) => name)];
  const codes = Math.min(
    widest(({ apgcode = '' }) => apgcode),
    WIDEST_COLUMN,
  );
  return findings.map((finding) => {
    const { count, name, apgcode = '' } = finding;
    const columns = [
      grouped(count).padStart(counts),
      name.padEnd(names),
      apgcode.padEnd(codes),
      remark?.(finding) ?? '',
    ];
    return `  ${columns.join('  ')}`.trimEnd();
  });
}
