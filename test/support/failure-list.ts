// A reporter. Two runs share `npm test`'s log, where the end of one may bury the other's failures, so `.ci/run` ends with this list.
import { appendFileSync, mkdirSync } from 'node:fs';
import type { Reporter, TestCase } from 'vitest/node';

export default class FailureList implements Reporter {
  onTestCaseResult(test: TestCase) {
    const { state, errors } = test.result();
    if (state !== 'failed') return;
    const [{ message, stacks }] = errors;
    const line = stacks?.find(({ file }) => file === test.module.moduleId)?.line ?? '';
    mkdirSync('build/failures', { recursive: true });
    appendFileSync(
      'build/failures/tests.txt',
      `Failed: ${test.module.relativeModuleId}:${line} ${test.fullName}: ${message.split('\n')[0]}\n`,
    );
  }
}
