import { FIELD_HEIGHT, FIELD_WIDTH, TICK_RATE } from '../../../shared/core/units.ts';
import { End, endOf } from '../../../shared/games/breakout/field.ts';
import { breakout } from '../../../shared/games/breakout/index.ts';
import { wallAt, wallCount } from '../../../shared/games/breakout/progress.ts';
import { inPlay } from '../../../shared/games/breakout/world.ts';
import { Outcome } from '../../../shared/match/outcome.ts';
import { banner, colourOf } from '../../kit/decor.ts';
import { defineView, type Pen } from '../../kit/view.ts';
import { drawBalls, drawCapsulesAndBolts, drawPaddles, drawPowers } from './actors.ts';
import { sprites } from './art.ts';
import { eventHandlers } from './events.ts';
import { thumbnail } from './looks.ts';
import { type BreakoutFrame, drawArena, drawFloors, drawWall } from './scenery.ts';
import { sounds } from './sounds.ts';

export const view = defineView({
  game: breakout,
  sprites,
  sounds,
  thumbnail,
  flipped: (player, { tuning }) => endOf(player, tuning) === End.top,

  status(world, params) {
    if (params.tuning.twoEnded) return { label: `FIRST TO ${params.tuning.goalsToWin}` };
    const count = wallCount(params);
    return {
      label: `WALL ${world.stage + 1}${count === Infinity ? '' : `/${count}`}`,
      lives: params.tuning.lives > 0 ? world.lives : undefined,
    };
  },

  draw(pen, frame) {
    drawArena(pen, frame);
    if (frame.tuning.twoEnded) drawGoals(pen, frame);
    drawFloors(pen, frame);
    drawWall(pen, frame);
    drawPowers(pen, frame);
    drawCapsulesAndBolts(pen, frame);
    drawPaddles(pen, frame);
    drawBalls(pen, frame);
    if (frame.world.hold > 0) announceWall(pen, frame);
    else drawHint(pen, frame);
  },

  events: eventHandlers,
});

/** Each player's goals, large and faint in their own half. */
function drawGoals(pen: Pen, frame: BreakoutFrame): void {
  frame.confirmed.players.forEach(({ score }, player) => {
    const y = FIELD_HEIGHT / 2 + (player === 0 ? 116 : -116);
    pen.text(String(score), FIELD_WIDTH / 2, y, { size: 64, colour: colourOf(frame, player), alpha: 0.25 });
  });
}

/** The field's font is ASCII, and a line of a banner holds 38 letters. */
const printable = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[^ -~]/gu, '?')
    .slice(0, 38);

function announceWall(pen: Pen, frame: BreakoutFrame): void {
  const { world, config } = frame;
  const wall = wallAt(world.stage, frame);
  const lines = [
    wall?.name ?? '',
    config.levels && wall?.author ? `by ${wall.author}` : '',
    world.timeBonus > 0 ? `Time bonus +${world.timeBonus}` : '',
  ];
  banner(pen, frame, `WALL ${world.stage + 1}`, lines.filter(Boolean).map(printable));
}

/** Says what the player at this screen is waiting for. */
function drawHint(pen: Pen, { world, me, config, tuning }: BreakoutFrame): void {
  const paddle = world.players[me];
  if (!paddle || world.countdown > 0 || world.outcome !== Outcome.open) return;
  const say = (text: string) => pen.screen.text(text, FIELD_WIDTH / 2, 392, { size: 16, colour: 'grey' });
  const isWaiting = world.balls.some(
    (ball) => inPlay(ball) && ball.holder === me && world.tick - ball.since > tuning.launchAfter / 4,
  );
  if (isWaiting) say('TAP OR SPACE TO LAUNCH');
  else if (config.players > 1 && paddle.serveAt > world.tick) {
    say(`NEW BALL IN ${Math.ceil((paddle.serveAt - world.tick) / TICK_RATE)}`);
  }
}
