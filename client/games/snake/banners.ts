// Words on the board: title cards, results, hints, and the gauges along its edges.

import cards from '#text/cards';
import t from '#text/snake';
import { clamp } from '../../../shared/core/maths.ts';
import { seconds } from '../../../shared/core/units.ts';
import { mapOf } from '../../../shared/games/snake/board.ts';
import { chainOf, multiplierOf } from '../../../shared/games/snake/chains.ts';
import { keyEndsWait } from '../../../shared/games/snake/moving.ts';
import { isBetweenRounds } from '../../../shared/games/snake/upgrades.ts';
import { Outcome } from '../../../shared/match/outcome.ts';
import { upperCase } from '../../../shared/text/locale.ts';
import { banner, focusOf, middleOf } from '../../kit/decor.ts';
import { plate } from '../../kit/plate.ts';
import type { Pen } from '../../kit/view.ts';
import { chainMeter, foodMeter, type Meter } from './meters.ts';
import { type Message, MODE_VIEWS } from './modes.ts';
import type { SnakeFrame } from './snakes.ts';
import { themeOf } from './themes.ts';

/** A banner waits this long after a rival's crash, and clears this long before a start, so that neither is hidden. */
const CLEAR_VIEW = seconds(0.6);
/** How long a board that appeared mid-play stays named after it has turned solid. */
const NAME_STAYS = seconds(1);

/** Words stay on the board, as a phone crops the margins off. */
const maxWidthOf = ({ tuning }: SnakeFrame): number => tuning.grid.size - 16;

function drawLine(pen: Pen, frame: SnakeFrame, { text, colour }: Message, y = 32): void {
  const maxWidth = maxWidthOf(frame);
  pen.cached(`line at ${y}`, [text, colour, maxWidth], (layer) =>
    plate(layer, text, { x: middleOf(pen), y }, { colour, maxWidth }),
  );
}

function drawBanner(pen: Pen, frame: SnakeFrame, { text, lines, colour }: Message): void {
  banner(pen, frame, text, lines, colour, maxWidthOf(frame));
}

function boardName({ world, tuning }: SnakeFrame): string {
  const { choices } = cards.snake.settings.map;
  return upperCase(choices[mapOf(world, tuning).name as keyof typeof choices]());
}

function drawTitleCard(pen: Pen, frame: SnakeFrame): void {
  const { world, tuning, config } = frame;
  const { title, goal } = MODE_VIEWS[config.mode];
  const { accent, icon, tip } = themeOf(world, frame);
  // The two empty lines leave room for the picture.
  const lines = ['', '', tip(), goal(frame)];
  drawBanner(pen, frame, { text: title({ number: world.stage + 1, board: boardName(frame) }), lines, colour: accent });
  if (world.countdown === 0)
    pen.sprite(icon[0], middleOf(pen), tuning.grid.size / 2 - 6, { colour: icon[1], scale: 4 });
}

const showsTitleCard = ({ world }: SnakeFrame): boolean => world.stage > 0 && world.tick < world.beganAt - CLEAR_VIEW;

export function drawHints(pen: Pen, frame: SnakeFrame): void {
  const { world, confirmed, tuning, config } = frame;
  if (confirmed.outcome !== Outcome.open || confirmed.endedAt > 0 || showsTitleCard(frame)) return;
  const { hint, goal } = MODE_VIEWS[config.mode];
  const urgent = hint?.(frame);
  if (urgent) drawLine(pen, frame, urgent);
  else if (world.solidAt > 0 && world.tick < world.solidAt + NAME_STAYS) {
    const { accent, tip } = themeOf(world, frame);
    drawLine(pen, frame, { text: boardName(frame), colour: accent }, 24);
    drawLine(pen, frame, { text: tip(), colour: 'white' }, 48);
  } else if (world.tick < world.beganAt) {
    const teaches = keyEndsWait(world, tuning) && world.tick > 0;
    drawLine(pen, frame, { text: teaches ? themeOf(world, frame).tip() : goal(frame), colour: 'white' });
  }
}

/** Draws them again above the darkness, but only until the snake sets off, as they could then hide a wall. */
export function drawHintsAtNight(pen: Pen, frame: SnakeFrame): void {
  if (frame.config.twist === 'dark' && frame.world.tick < frame.world.beganAt) drawHints(pen, frame);
}

export function drawBanners(pen: Pen, frame: SnakeFrame): void {
  const { confirmed, config, tuning } = frame;
  if (confirmed.outcome !== Outcome.open) {
    if (confirmed.endedAt === 0 && confirmed.lives > 0)
      drawBanner(pen, frame, { text: t.endings.timeUp(), colour: 'red' });
  } else if (confirmed.endedAt > 0) {
    const result = MODE_VIEWS[config.mode].result?.(frame);
    const isDue = !tuning.rivals || confirmed.tick >= confirmed.endedAt + CLEAR_VIEW;
    if (result && isDue) drawBanner(pen, frame, result);
  } else if (showsTitleCard(frame)) drawTitleCard(pen, frame);
}

function drawEdgeGauge(pen: Pen, { tuning }: SnakeFrame, { level, colour }: Meter, y: number): void {
  const width = (tuning.grid.size - 4) * clamp(level, 0, 1);
  if (width > 0) pen.rect(tuning.grid.margin + 2, y, width, 5, colour, 0.9);
}

/** Under the snakes: the quota along the top, and your chain's time along the bottom and its multiplier in the middle. */
export function drawGauges(pen: Pen, frame: SnakeFrame): void {
  const { world, tuning } = frame;
  if (isBetweenRounds(world)) return;
  if (tuning.quota < Infinity) drawEdgeGauge(pen, frame, foodMeter(frame), 2);
  const player = focusOf(frame);
  if (player < 0) return;
  const chain = chainMeter(frame, player);
  drawEdgeGauge(pen, frame, chain, tuning.grid.size - 7);
  if (multiplierOf(chainOf(world.players[player], world.tick), tuning) === 1 || tuning.applePoints === 0) return;
  pen.text(chain.reading, middleOf(pen) + 4, tuning.grid.size / 2 + 4, {
    size: 56,
    alpha: 0.05 + 0.13 * clamp(chain.level, 0, 1),
  });
}
