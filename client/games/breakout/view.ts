import t from '#text/breakout';
import { clamp } from '../../../shared/core/maths.ts';
import { phaseOf } from '../../../shared/games/breakout/boss.ts';
import { End, endOf, paddleY } from '../../../shared/games/breakout/field.ts';
import { breakout } from '../../../shared/games/breakout/index.ts';
import { ballSpeed, halfWidthOf } from '../../../shared/games/breakout/pace.ts';
import { wallCount } from '../../../shared/games/breakout/progress.ts';
import { BORDER } from '../../../shared/games/breakout/tuning.ts';
import type { Breakout } from '../../../shared/games/breakout/world.ts';
import { withDeliveries } from '../../kit/deliveries.ts';
import { ghostOf } from '../../kit/ghost.ts';
import { forCount, forFinishing, outOf, statsFrom } from '../../kit/summary.ts';
import { defineView } from '../../kit/view.ts';
import { drawBalls, drawCapsulesAndBolts, drawPaddles, drawPowers } from './actors.ts';
import { sprites } from './art.ts';
import { drawBackdrop } from './backdrops.ts';
import { drawBoss, drawSparks } from './boss.ts';
import { aroundHint, captionOf, drawChain, drawGoals, drawHint, drawTitleCard } from './captions.ts';
import { eventHandlers } from './events.ts';
import { thumbnail } from './looks.ts';
import { drawFloors, drawSides, drawWall } from './scenery.ts';
import { sounds } from './sounds.ts';
import { drawCages } from './teamwork.ts';
import { drawNight, twists } from './twists.ts';
import { offer } from './upgrades.ts';

/** The ball speeds at which the music is calmest and most tense. */
const CALM_SPEED = 90;
const TENSE_SPEED = 330;

const drawGhost = ghostOf(drawPaddles, drawBalls);

const achievements = [
  forCount<Breakout>('chain', t.achievements.chain, 60, (_, world) => world.bestChain),
  forCount<Breakout>('bricks', t.achievements.bricks, 200, (paddle) => paddle.broken),
  forCount<Breakout>('saves', t.achievements.saves, 15, (paddle) => paddle.saves),
  ...forFinishing<Breakout>(t.achievements.finish),
];

const plainView = defineView({
  game: breakout,
  sprites: { ...sprites, ...offer.sprites },
  sounds: { ...sounds, ...offer.sounds },
  upgrades: offer.looks,
  twists,
  moments: {
    floor: () => ({ kind: 'closeCall' }),
    ignite: () => ({ kind: 'chain', weight: 2 }),
    miss: ({ player }) => (player < 0 ? undefined : { kind: 'goal', player: 1 - player }),
    clear: () => ({ kind: 'cleared' }),
    bossDown: () => ({ kind: 'boss' }),
  },
  achievements,
  thumbnail,
  events: eventHandlers,
  flipped: (player, { tuning }) => endOf(player, tuning) === End.top,

  status(world, params) {
    const { twoEnded, goalsToWin, lives } = params.tuning;
    if (twoEnded) return { label: t.status.versus({ goals: goalsToWin }) };
    const label = t.status[world.boss > 0 ? 'boss' : 'wall']({ progress: outOf(world.stage + 1, wallCount(params)) });
    return { label, lives: lives > 0 ? world.lives : undefined, caption: captionOf(world, params) };
  },

  draw(pen, frame) {
    drawBackdrop(pen, frame.world);
    drawGhost(pen, frame);
    if (frame.tuning.twoEnded) drawGoals(pen, frame);
    drawChain(pen, frame);
    drawFloors(pen, frame);
    drawWall(pen, frame);
    drawCages(pen, frame);
    drawSides(pen, frame);
    drawBoss(pen, frame);
    drawNight(pen, frame);
    offer.draw(pen, frame);
    drawPowers(pen, frame);
    drawHint(pen, frame);
  },

  drawFront(pen, frame) {
    drawCapsulesAndBolts(pen, frame);
    drawPaddles(pen, frame);
    drawSparks(pen, frame);
    drawBalls(pen, frame);
    if (frame.world.hold > 0) drawTitleCard(pen, frame);
  },

  keepClear: (frame) => [
    ...frame.world.players.map((paddle, player) => ({
      x: paddle.x,
      y: paddleY(player, frame),
      width: 2 * halfWidthOf(frame.world, paddle, frame),
      height: 2 * frame.tuning.paddleHeight,
    })),
    ...aroundHint(frame),
  ],

  intensity(world, params) {
    if (world.boss > 0) return 0.8 + 0.1 * phaseOf(world, params.tuning);
    const pace = (ballSpeed(world, params) - CALM_SPEED) / (TENSE_SPEED - CALM_SPEED);
    return clamp(pace + (world.lives === 1 ? 0.2 : 0), 0, 1);
  },

  // Rules 1 counts none of these, and so has none to show.
  stats({ players, bestChain }, player, { tuning }) {
    return statsFrom({
      [t.results.chain()]: bestChain,
      [t.results.bricks()]: players[player].broken,
      [tuning.twoEnded ? t.results.returns() : t.results.saves()]: players[player].saves,
    });
  },

  decider: ({ players }, { tuning }) =>
    tuning.twoEnded ? { label: t.results.goals(), counts: players.map(({ score }) => score) } : undefined,
});

export const view = withDeliveries(plainView, {
  attack: { sprite: 'rubble', colour: 'red' },
  gift: { sprite: 'present', colour: 'green' },
  inset: BORDER,
});
