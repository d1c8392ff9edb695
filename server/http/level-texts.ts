// Levels' names and authors are shown to strangers, in listed rooms, replays and a saved set's page.
import type { Steps } from '../../shared/core/steps.ts';
import type { LevelSet } from '../../shared/match/setup.ts';
import { Refusal } from '../core/refusal.ts';
import { isObscene } from '../people/obscenity.ts';

const TEXTS = ['name', 'author'] as const;
const HIDDEN = '***';

/** For a set that is only played, which may be someone else's work. */
export function* hideObscenities({ levels }: LevelSet): Steps<void> {
  for (const level of levels) {
    for (const text of TEXTS) if (isObscene(level[text])) level[text] = HIDDEN;
    yield;
  }
}

/** For a set that is to be saved, whose maker can choose other words. Throws a Refusal that names the level. */
export function* refuseObscenities({ levels }: LevelSet): Steps<void> {
  for (const [index, level] of levels.entries()) {
    const text = TEXTS.find((each) => isObscene(level[each]));
    if (text) throw new Refusal('obsceneLevel', { part: text, level: index + 1 });
    yield;
  }
}
