// Golden replays pin the outcome of every game, mode and rules number. Run as a script, this records those that are
// missing. It never overwrites one: a replay that stops verifying means that a released rule has changed.

import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { hexHashOf } from '../../shared/core/hash.ts';
import { range } from '../../shared/core/maths.ts';
import { minutes, seconds } from '../../shared/core/units.ts';
import { games } from '../../shared/games/index.ts';
import { levelSet } from '../support/level-set.ts';
import { allModesOf, lastChoices, recordBots, setupFor } from '../support/matches.ts';

export const GOLDEN = fileURLToPath(new URL('golden', import.meta.url));

function levelsOf(game) {
  const list = game.levels?.read(Buffer.from(levelSet())).levels.filter(({ bricks }) => bricks > 0);
  return list && { count: list.length, list };
}

/** Long matches that the best bots play undisturbed. */
function* plainVariants(game, ruleset) {
  const last = lastChoices(ruleset);
  for (const { id: mode, maxSeats } of allModesOf(ruleset)) {
    yield [mode, mode, mode === 'arena' ? { seats: 12, settings: { length: 'quick' } } : {}];
    if (mode === 'coop' || mode === 'versus')
      yield [`${mode}-hard`, mode, { seats: maxSeats, settings: { difficulty: 'hard', ...last } }];
  }
  yield ['solo-quick', 'solo', { settings: { length: 'quick' } }];
  yield ['solo-endless', 'solo', { settings: { length: 'endless', difficulty: 'easy' } }];
  if (game.levels) yield ['solo-levels', 'solo', { levels: levelsOf(game) }];
}

const at = (time, kind, seat = 0) => ({ tick: seconds(time), kind, seat });

/** Short matches of the middle bots, with commands, handicaps and short turns. */
function* eventfulVariants(game, ruleset) {
  const { coop, versus } = ruleset.modes;
  const quick = { length: 'quick' };
  // The first falls in the opening countdown.
  yield ['solo-resume', 'solo', {}, [at(2, 'resume'), at(12, 'resume'), at(31, 'resume')]];
  yield ['coop-leave', 'coop', { seats: coop.seats.maxSeats }, [at(9, 'leave', 1), at(15, 'resume'), at(30, 'leave')]];
  yield ['versus-leave', 'versus', { seats: versus.seats.maxSeats }, [at(8, 'resume'), at(20, 'leave')]];
  // Seat 0 leaves in its own turn, and seat 2 while it waits.
  const inTurns = [at(6, 'leave'), at(12, 'resume'), at(14, 'leave', 2)];
  yield ['turns-short', 'turns', { seats: 4, duration: seconds(7) }, inTurns];
  if (ruleset.modes.heat) yield ['heat-resume', 'heat', { duration: seconds(33) }, [at(14, 'resume')]];
  // Between them, even two seats have every handicap.
  for (const first of versus.handicaps ? [0, 2] : []) {
    const handicaps = range(versus.seats.maxSeats).map((seat) => [3, 0, 1, 2][(first + seat) % 4]);
    yield [`versus-handicaps-${handicaps.join('')}`, 'versus', { seats: handicaps.length, handicaps, settings: quick }];
  }
  const levels = levelsOf(game);
  if (!levels) return;
  yield ['coop-skip', 'coop', { levels }, [at(15, 'skip')]];
  yield ['solo-skip-all', 'solo', { levels }, range(levels.count).map((level) => at(10 + 8 * level, 'skip'))];
  yield ['turns-skip', 'turns', { levels, settings: quick, duration: seconds(20) }, [at(6, 'skip')]];
}

const KINDS = [
  { variants: plainVariants, seedOf: () => 2, skill: 2, longest: minutes(8) },
  {
    variants: eventfulVariants,
    seedOf: (file) => Number.parseInt(hexHashOf(file), 16),
    skill: 1,
    longest: minutes(1.5),
  },
];

export const wanted = games.flatMap((game) =>
  Object.keys(game.rules).flatMap((rules) =>
    KINDS.flatMap(({ variants, seedOf, skill, longest }) =>
      [...variants(game, game.rules[rules])].map(([name, mode, choices, commands]) => {
        const file = `${game.id}-${rules}-${name}.2up`;
        const setup = setupFor(game, mode, { ...choices, rules: Number(rules), seed: seedOf(file) });
        return { path: join(GOLDEN, file), record: () => recordBots(game, setup, skill, longest, commands) };
      }),
    ),
  ),
);

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const { path, record } of wanted.filter(({ path }) => !existsSync(path))) {
    writeFileSync(path, record());
    console.log(`Recorded ${path}`);
  }
}
