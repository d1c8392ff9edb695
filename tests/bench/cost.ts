// What a room of two costs the server, beside an empty Colyseus room (the floor) and a tutorial's Invaders (the baseline).
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../shared/core/maths.ts';
import { invaders } from '../../shared/games/invaders/index.ts';
import { pairsOn } from './pairs.ts';
import { atMost, byteBudget, extremes, median, row, under } from './report.ts';
import { startRig } from './rig.ts';

const ROOMS = 60;
const ROUNDS = 3;
/** The countdown, and the opening of a match, in which little happens. */
const SETTLE_MS = 5000;
const MEASURED_SECONDS = 5;

/** Who plays in our rooms, and what such a room may cost against the floor. */
const CLIENTS = { browsers: { paced: true, limit: 0.5 }, 'stock clients': { paced: false, limit: 1.3 } };

async function measure({ rig, game, paced }) {
  const pairs = pairsOn(rig, game, 2, paced);
  await pairs.growTo(ROOMS);
  await sleep(rig.kind === 'twoup' ? SETTLE_MS : 1000);
  const result = await pairs.measure(MEASURED_SECONDS);
  await pairs.close();
  await sleep(500);
  return result;
}

export async function run({ games, only = '', seeds: rounds = ROUNDS }) {
  const [floor, baseline, twoup] = [await startRig('floor'), await startRig('baseline'), await startRig()];
  const entrants = [
    { name: 'floor', rig: floor, game: invaders, runs: [] },
    { name: 'baseline', rig: baseline, game: invaders, runs: [] },
    ...games.flatMap((game) =>
      Object.entries(CLIENTS)
        .filter(([clients]) => clients.includes(only))
        .map(([clients, kind]) => ({ name: `${game.id}, ${clients}`, rig: twoup, game, runs: [], ...kind })),
    ),
  ];
  // Once unmeasured, for the compiler to warm up. Its threads would otherwise be a sixth of a game's first figure.
  for (const entrant of entrants) await measure(entrant);
  for (const _ of range(rounds)) for (const entrant of entrants) entrant.runs.push(await measure(entrant));

  const summary = (name, values, target?) => row(name, median(values), target, extremes(values));
  return entrants.flatMap(({ name, rig, game, runs, limit }) => {
    const of = (field) => runs.map((each) => each[field]);
    const against = (other, field) => runs.map((each, round) => each[field] / entrants[other].runs[round][field]);
    const ours = rig === twoup;
    return [
      summary(`${name}: CPU for a room, ms a second`, of('cpuMs')),
      summary(
        `${name}: bytes a second to a player`,
        of('bytes'),
        ours ? atMost(byteBudget(game.id, 'coop', 2)) : undefined,
      ),
      summary(`${name}: packets a second to a player`, of('packets')),
      ...(ours
        ? [
            summary(`${name}: CPU against the floor`, against(0, 'cpuMs'), atMost(limit)),
            summary(`${name}: CPU against the baseline`, against(1, 'cpuMs'), under(1)),
            summary(`${name}: bytes against the baseline`, against(1, 'bytes')),
          ]
        : []),
    ];
  });
}
