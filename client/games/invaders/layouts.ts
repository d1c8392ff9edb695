// All that the view does differently from one mode to the next.
import t from '#text/invaders';
import { clamp } from '../../../shared/core/maths.ts';
import { countAliens } from '../../../shared/games/invaders/formation.ts';
import { doublings, waveOf } from '../../../shared/games/invaders/pressure.ts';
import { facingOf, rowOf } from '../../../shared/games/invaders/ships.ts';
import type { Tuning } from '../../../shared/games/invaders/tuning.ts';
import { leanOf } from '../../../shared/games/invaders/versus.ts';
import type { Invaders } from '../../../shared/games/invaders/world.ts';
import type { GameMode } from '../../../shared/match/setup.ts';
import type { Colour } from '../../kit/palette.ts';
import { outOf } from '../../kit/summary.ts';
import type { Pen, Status } from '../../kit/view.ts';
import { drawChain } from './gauges.ts';
import type { InvadersFrame } from './looks.ts';
import { roundBanner, roundNews, waveBanner, waveHint, waveNews } from './notices.ts';
import { drawArena, drawGround } from './scenery.ts';

interface Layout {
  status(world: Invaders, tuning: Tuning): Status;
  /** From 0 to 1, or beyond. */
  tension(world: Invaders, tuning: Tuning): number;
  decider?(world: Invaders): { label: string; counts: number[] };
  drawScenery(pen: Pen, frame: InvadersFrame, accent: Colour): void;
  drawChains(pen: Pen, frame: InvadersFrame): void;
  drawBanner(pen: Pen, frame: InvadersFrame): void;
  /** The second line of the title card. */
  hint(frame: InvadersFrame): string;
  news(frame: InvadersFrame): string | undefined;
  newsY: number;
}

const waves: Layout = {
  status({ stage, lives }, { waves: { count } }) {
    return { label: t.status.wave({ progress: outOf(stage + 1, count) }), lives };
  },
  /** It rises as a formation thins and as the waves go by, and on the last life. */
  tension(world, tuning) {
    if (world.motherHealth > 0) return 1;
    if (waveOf(world.stage, tuning).bonus) return 0.6;
    const thinned = 1 - countAliens(world.formation) / world.formation.cells.length;
    return 0.1 + 0.35 * thinned + 0.07 * world.stage + (world.lives === 1 ? 0.25 : 0);
  },
  drawScenery: drawGround,
  drawChains: (pen, frame) => drawChain(pen, frame, 0, 18),
  drawBanner: waveBanner,
  hint: waveHint,
  news: waveNews,
  newsY: 32,
};

const heat: Layout = {
  ...waves,
  status: ({ stage }) => ({ label: t.status.wave({ progress: outOf(stage + 1, Infinity) }) }),
  tension: (world, tuning) => 0.3 + waves.tension(world, tuning),
};

/** How far the formation is pushed before it is as tense as it gets. */
const DIRE_LEAN = 120;

const rounds: Layout = {
  status: (world, tuning) => ({
    label: t.status.round({ round: world.stage + 1, factor: 1 << doublings(world, tuning) }),
    lives: world.players.map((ship) => ship.lives),
  }),
  tension: (world, tuning) =>
    0.25 + 0.15 * doublings(world, tuning) + 0.5 * clamp(Math.abs(leanOf(world.formation, tuning)) / DIRE_LEAN, 0, 1),
  decider: ({ players }) => ({ label: t.results.rounds(), counts: players.map((ship) => ship.roundsWon) }),
  drawScenery: drawArena,
  drawChains(pen, frame) {
    for (const player of frame.world.players.keys()) {
      const facing = facingOf(player, frame.tuning);
      drawChain(pen, frame, player, rowOf(facing, frame.tuning) + facing * 44);
    }
  },
  drawBanner: roundBanner,
  hint: () => t.hints.versus(),
  news: roundNews,
  newsY: 84,
};

export const LAYOUTS: Record<GameMode, Layout> = { solo: waves, coop: waves, heat, versus: rounds, arena: waves };
