// What a player can take between walls, and where. `tuning.perLevel` has what each does.
import { divide, range } from '../../core/maths.ts';
import { OFFER_SIZE, Upgrades } from '../../match/upgrades.ts';
import { inputOf } from '../../match/world.ts';
import { faceOf } from './field.ts';
import type { Tuning } from './tuning.ts';
import type { Breakout, Paddle } from './world.ts';

const LIMITS = { wide: 3, slow: 3, twin: 2, gun: 3, magnet: 2, floor: 3, bomb: 3, fire: 2, gold: 3 };
export type Upgrade = keyof typeof LIMITS;

/** How far an offer lies above the highest paddle, and how near its middle a paddle's must be. */
const RISE = 52;
const REACH = 32;

export const upgrades = new Upgrades<Breakout, Tuning, Upgrade>({
  limits: LIMITS,
  dwell: 36,
  places: ({ players }, params) =>
    range(OFFER_SIZE).map((slot) => ({
      x: divide(params.tuning.field.width * (2 + 3 * slot), 10),
      y: faceOf(players.length - 1, params) - RISE,
    })),
  touches({ players }, player, { x }) {
    const paddle = players[player];
    // Someone who is still reading does not take the one that came down on them.
    return Math.abs(paddle.x - x) <= REACH && (paddle.x !== paddle.parked || inputOf(paddle).fire);
  },
});

export const levelOf = (paddle: Paddle, upgrade: Upgrade, { given }: Tuning): number =>
  upgrades.level(paddle, upgrade) + (given[upgrade] ?? 0);

/** Whether something that an upgrade brings `every` so often, at its first level, is due at `count`. */
export const isDue = (count: number, every: number, level: number): boolean =>
  level > 0 && (count * level) % every < level;
