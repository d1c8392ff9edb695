// Left until the end of the file, a test's servers and clients would play on beside the tests after it.
import { aroundEach } from 'vitest';
import { withOwnCleanUp } from './processes.ts';

aroundEach((test) => withOwnCleanUp(test));
