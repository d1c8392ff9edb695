// Rules 3 waits for late inputs.
import { WINDOW_3 } from '../../match/ruleset.ts';
import { rules2 } from './rules-2.ts';

export const rules3: typeof rules2 = { ...rules2, window: WINDOW_3 };
