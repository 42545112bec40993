// The entry point of each of a soup search's threads.
import {
  SoupSearcher,
  findingsOf,
  finish,
  parseRule,
  summaryOf,
  type Batch,
  type Finding,
  type Haul,
  type SearchPlan,
} from '../../engine';

/** The plan comes first, and once. */
export type ToSearcher = SearchPlan | Batch;

/** The answer to a batch. Naming runs the library's patterns, which is no work for a page. */
export interface FromSearcher {
  readonly haul: Haul;
  readonly findings: readonly Finding[];
}

function serve(plan: SearchPlan): void {
  const [searcher, rule] = [new SoupSearcher(plan), parseRule(plan.rule)];
  addEventListener('message', ({ data }: MessageEvent<Batch>) => {
    const haul = searcher.search(data);
    const findings = finish(findingsOf(summaryOf(haul, plan.root).census, rule));
    postMessage({ haul, findings } satisfies FromSearcher);
  });
}

addEventListener('message', ({ data }: MessageEvent<SearchPlan>) => serve(data), { once: true });
