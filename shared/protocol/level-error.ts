import t from '#text/reasons-levels';
import { type Cause, ExplainedError } from './reasons.ts';

/** Why a file is not a level set. */
export class LevelError extends ExplainedError<typeof t.errors> {
  constructor(...cause: Cause<typeof t.errors>) {
    super(t.errors, cause);
  }
}
