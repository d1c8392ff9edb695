import { t } from '@colyseus/schema';
import { describe, expect, it } from 'vitest';
import { checkpointOf, restoreMatch } from '../../server/rooms/checkpoint.ts';
import { seconds } from '../../shared/core/units.ts';
import { lanesOf } from '../../shared/formats/index.ts';
import { games } from '../../shared/games/index.ts';
import { InputCollector } from '../../shared/match/input-collector.ts';
import { Match } from '../../shared/match/match.ts';
import { Log } from '../../shared/replay/log.ts';
import { allModesOf, setupFor } from '../support/matches.ts';

/** Bots play, with a command before the checkpoint, one just after it on the same tick, and one at the very end. */
function played(game, setup) {
  const match = new Match(game, setup);
  const [collector, log] = [new InputCollector(match), new Log(lanesOf(setup))];
  const play = (ticks) => {
    while (match.tick < ticks && !match.result) {
      log.record(collector.inputs(() => 2));
      match.advance(log.at(match.tick));
    }
  };
  const resume = () => {
    log.commands.push({ tick: match.tick, kind: 'resume', seat: 0 });
    match.apply({ kind: 'resume', seat: 0 });
  };
  play(seconds(5));
  resume();
  play(seconds(10));
  const checkpoint = JSON.parse(JSON.stringify(checkpointOf(match, log) ?? null)) ?? undefined;
  resume();
  play(seconds(15));
  resume();
  return { match, log, checkpoint };
}

function restored(...given) {
  const steps = restoreMatch(...given);
  for (let ticks = 0; ; ticks++) {
    const { done, value } = steps.next();
    if (done) return { progress: value.save(), ticks };
  }
}

describe.each(games)('$id', (game) => {
  const setups = Object.entries(game.rules).flatMap(([rules, ruleset]) =>
    allModesOf(ruleset).map(({ id }) => setupFor(game, id, { rules: Number(rules) })),
  );
  it.each(setups)('restores $mode under rules $rules exactly, replaying only what follows the checkpoint', (setup) => {
    const { match, log, checkpoint } = played(game, setup);
    const ticks = log.ticks - (checkpoint?.progress.tick ?? 0);
    expect(restored(game, setup, log, checkpoint)).toEqual({ progress: match.save(), ticks });
    expect(ticks).toBeLessThan(seconds(10));
  });
});

it('replays the whole log if there is no checkpoint, or if the world has gained a field since', () => {
  const [game] = games;
  const setup = setupFor(game);
  const { match, log, checkpoint } = played(game, setup);
  expect(restored(game, setup, log)).toEqual({ progress: match.save(), ticks: log.ticks });
  const later = { ...game, state: game.state.extend({ gained: t.array('uint8') }, 'LaterWorld') };
  const { progress, ticks } = restored(later, setup, log, checkpoint);
  expect([progress.worlds, ticks]).toEqual([[{ ...match.world, gained: [] }], log.ticks]);
});
