// Words on the field: title cards, the banners between waves and rounds, and news.

import t from '#text/invaders';
import { seconds, toSeconds } from '../../../shared/core/units.ts';
import { countDronesShot, droneCount } from '../../../shared/games/invaders/bonus-wave.ts';
import { doublings, waveOf } from '../../../shared/games/invaders/pressure.ts';
import { ENTRANCE } from '../../../shared/games/invaders/waves.ts';
import { banner, colourOf, focusOf } from '../../kit/decor.ts';
import { digits } from '../../kit/numbers.ts';
import type { Colour } from '../../kit/palette.ts';
import type { Pen } from '../../kit/view.ts';
import type { InvadersFrame } from './looks.ts';

/** How long a title card and a piece of news stay over the action, and how long the card takes to fade. */
const TITLE = seconds(3);
const NEWS = seconds(2);
const FADE = 30;
const LAST_SECONDS = 10;

export function waveHint({ world, tuning }: InvadersFrame): string {
  const [{ brings }, run] = [waveOf(world.stage, tuning), tuning.weapons.runLength];
  // Under a twist any kill drops a weapon, and colours mean nothing.
  return t.hints[brings === 'colours' && run === 1 ? 'aliens' : brings]({ run });
}

/** Between the formation and the ships, and under every bomb, so that play goes on while it shows. */
export function drawTitleCard(
  { screen: pen }: Pen,
  { world, time }: InvadersFrame,
  title: string,
  hint: string,
  accent: Colour,
): void {
  const alpha = Math.min(1, (TITLE - (time - world.began)) / FADE);
  if (alpha <= 0 || world.countdown > 0) return;
  const top = pen.field.height - 168;
  pen.rect(0, top, pen.field.width, 60, 'black', 0.6 * alpha);
  pen.text(title, pen.field.width / 2, top + 20, { size: 24, colour: accent, alpha });
  pen.text(hint, pen.field.width / 2, top + 46, { size: 16, alpha });
}

/** It leaves room for the chain's multiplier beside it, or on the upright field goes below that. */
export function drawNews({ screen: pen }: Pen, news: string, y: number): void {
  const isUpright = pen.field.width < pen.field.height;
  pen.text(news, pen.field.width / 2, isUpright ? y + 14 : y, {
    size: isUpright ? 16 : 24,
    colour: 'yellow',
    alpha: 0.85,
  });
}

export function waveBanner(pen: Pen, frame: InvadersFrame): void {
  const { world, tuning } = frame;
  const ship = world.players[focusOf(frame)];
  const bonuses = [
    t.wave.speed({ points: world.speedBonus }),
    ...(ship
      ? [t.wave.accuracy({ share: ship.accuracy / 100, points: ship.accuracy * tuning.points.perPercent })]
      : []),
  ];
  if (!waveOf(world.stage - 1, tuning).bonus) {
    banner(pen, frame, t.wave.cleared({ wave: world.stage }), bonuses);
    return;
  }
  const shot = countDronesShot(world, tuning);
  const { forLife } = tuning.bonus;
  const prize = shot >= forLife ? t.wave.extraLife() : t.wave.forLife({ count: forLife });
  banner(pen, frame, t.wave.drones({ shot, total: droneCount(tuning) }), [prize, ...bonuses], 'pink');
}

export function roundBanner(pen: Pen, frame: InvadersFrame): void {
  const { world, me } = frame;
  const winner = world.roundWinner;
  const takes = winner === me ? t.round.yours : t.round.theirs;
  const scores = world.players.map((ship) => ship.roundsWon);
  const tally = (me === 1 ? scores.reverse() : scores).map(digits).join(' - ');
  const title = (winner < 0 ? t.round.drawn : takes)({ round: world.stage, player: winner + 1 });
  banner(pen, frame, title, [tally], colourOf(frame, winner));
}

/** The bonus wave's count, or the last wave's bonus where the gap is too short for a banner. */
export function waveNews({ world, tuning }: InvadersFrame): string | undefined {
  const bonus = world.speedBonus + world.players[0].accuracy * tuning.points.perPercent;
  const isFresh = world.stage > 0 && world.tick - world.began < NEWS;
  if (tuning.waves.gap <= ENTRANCE && isFresh) return t.news.cleared({ points: bonus });
  if (!waveOf(world.stage, tuning).bonus) return undefined;
  const shot = countDronesShot(world, tuning);
  const wanted = tuning.ship.livesLost > 0 ? tuning.bonus.forLife - shot : 0;
  return wanted > 0 ? t.news.moreForLife({ count: wanted }) : t.news.drones({ shot, total: droneCount(tuning) });
}

export function roundNews({ world, tuning }: InvadersFrame): string | undefined {
  const age = world.tick - world.began;
  const secondsLeft = toSeconds(tuning.versus.longestRound - age);
  if (secondsLeft <= LAST_SECONDS) return t.news.roundEnds({ seconds: secondsLeft });
  const doubled = doublings(world, tuning);
  return doubled > 0 && age % tuning.versus.doubleEvery < NEWS ? t.news.push({ factor: 1 << doubled }) : undefined;
}
