import { proceed } from '../../src/engine/jobs';
import { UNLIMITED } from '../../src/engine/universe/universe';

export const finish = (job) => proceed(job, UNLIMITED).value;
