// The entry point of each of a soup search's threads.
import {
  SoupSearcher,
  findingsOf,
  parseRule,
  summaryOf,
  type Batch,
  type Finding,
  type Haul,
  type SearchPlan,
} from '../../engine';

/** The plan comes first, and once. */
export type ToSearcher = SearchPlan | Batch;

/** The answer to a batch. */
export interface FromSearcher {
  readonly haul: Haul;
  readonly findings: readonly Finding[];
}

function serve(plan: SearchPlan): void {
  const [searcher, rule] = [new SoupSearcher(plan), parseRule(plan.rule)];
  addEventListener('message', ({ data }: MessageEvent<Batch>) => {
    const haul = searcher.search(data);
    const findings = findingsOf(summaryOf(haul, plan.root).census, rule);
    postMessage({ haul, findings } satisfies FromSearcher);
  });
}

addEventListener('message', ({ data }: MessageEvent<SearchPlan>) => serve(data), { once: true });
