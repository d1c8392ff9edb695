// Words: the status line and the banners.
import { FIELD_WIDTH, seconds, TICK_RATE } from '../../../shared/core/units.ts';
import { doublings, waveOf } from '../../../shared/games/invaders/pressure.ts';
import type { Tuning } from '../../../shared/games/invaders/tuning.ts';
import type { Invaders } from '../../../shared/games/invaders/world.ts';
import { Outcome } from '../../../shared/match/outcome.ts';
import type { WorldParams } from '../../../shared/match/stage.ts';
import { banner, colourOf } from '../../kit/decor.ts';
import type { Pen, Status } from '../../kit/view.ts';
import { ENTRANCE, type InvadersFrame } from './frame.ts';

/** What each wave of the cycle brings. */
const WARNINGS = ['THEY COME AGAIN', 'ARMOUR TAKES TWO HITS', 'SPLITTERS BREAK IN TWO', 'THE ELITE GUARD'];
/** How long a notice stays over the action. */
const NOTICE = seconds(2);
const LAST_SECONDS = 10;

export function status(world: Invaders, { config, tuning }: WorldParams<Tuning>): Status {
  if (config.mode === 'versus') {
    const label = `ROUND ${world.stage + 1}  PUSH x${1 << doublings(world, tuning)}`;
    return { label, lives: world.players.map((ship) => ship.lives) };
  }
  const { count } = tuning.waves;
  return {
    label: `WAVE ${world.stage + 1}${count === Infinity ? '' : `/${count}`}`,
    lives: tuning.ship.livesLost > 0 ? world.lives : undefined,
  };
}

function waveBanner(pen: Pen, frame: InvadersFrame): void {
  const { world, tuning, me, config } = frame;
  const ship = config.players === 1 ? world.players[0] : world.players[me];
  const warning = waveOf(world.stage, tuning).mother
    ? 'THE MOTHER SHIP'
    : WARNINGS[world.stage % tuning.waves.list.length];
  banner(pen, frame, `WAVE ${world.stage} CLEARED`, [
    `SPEED +${world.speedBonus}`,
    ...(ship ? [`ACCURACY ${ship.accuracy}% +${ship.accuracy * tuning.points.perPercent}`] : []),
    `NEXT: ${warning}`,
  ]);
}

function roundBanner(pen: Pen, frame: InvadersFrame): void {
  const { world, me } = frame;
  const winner = world.roundWinner;
  const name = winner === me ? 'YOU TAKE' : `PLAYER ${winner + 1} TAKES`;
  const scores = world.players.map((ship) => ship.roundsWon);
  const tally = (me === 1 ? scores.reverse() : scores).join(' - ');
  const title = winner < 0 ? `ROUND ${world.stage} IS DRAWN` : `${name} ROUND ${world.stage}`;
  banner(pen, frame, title, [tally], colourOf(frame, winner));
}

/** News that cannot wait for a gap, or in turns has none long enough for a banner. */
function newsOf({ world, config, tuning }: InvadersFrame): string | undefined {
  const age = world.tick - world.began;
  if (config.mode === 'versus') {
    const secondsLeft = Math.ceil((tuning.versus.longestRound - age) / TICK_RATE);
    if (secondsLeft <= LAST_SECONDS) return `ROUND ENDS IN ${secondsLeft}`;
    const doubled = doublings(world, tuning);
    return doubled > 0 && age % tuning.versus.doubleEvery < NOTICE ? `PUSH x${1 << doubled}` : undefined;
  }
  const bonus = world.speedBonus + world.players[0].accuracy * tuning.points.perPercent;
  return tuning.waves.gap <= ENTRANCE && world.stage > 0 && age < NOTICE ? `WAVE CLEARED +${bonus}` : undefined;
}

export function drawNotices(pen: Pen, frame: InvadersFrame): void {
  const { world, config } = frame;
  if (world.hold > ENTRANCE) (config.mode === 'versus' ? roundBanner : waveBanner)(pen, frame);
  const news = world.outcome === Outcome.open && newsOf(frame);
  const y = config.mode === 'versus' ? 84 : 32;
  if (news) pen.screen.text(news, FIELD_WIDTH / 2, y, { size: 24, colour: 'yellow', alpha: 0.85 });
}
