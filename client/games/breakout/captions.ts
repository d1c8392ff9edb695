// The words and numbers on the field.
import t from '#text/breakout';
import { seconds, toSeconds } from '../../../shared/core/units.ts';
import { End, endOf } from '../../../shared/games/breakout/field.ts';
import type { BreakoutParams } from '../../../shared/games/breakout/stage.ts';
import { type Breakout, has, inPlay } from '../../../shared/games/breakout/world.ts';
import { Outcome } from '../../../shared/match/outcome.ts';
import { isChoosing } from '../../../shared/match/upgrades.ts';
import { upperCase } from '../../../shared/text/locale.ts';
import { banner, colourOf, isLocal, middleOf } from '../../kit/decor.ts';
import { measureText } from '../../kit/font.ts';
import { digits } from '../../kit/numbers.ts';
import type { Area, Pen, Status } from '../../kit/view.ts';
import { placeOf } from './backdrops.ts';
import type { BreakoutFrame } from './looks.ts';

/** How long a wall's name shows once play begins. */
const NAME_TIME = seconds(2.5);
const NET_WARNING = seconds(5);
/** A shorter chain is not worth showing. */
const LEAST_CHAIN = 3;
/** Between the chain and the highest paddle of a team. */
const HINT = { aboveFoot: 104, size: 16 };
const CHAIN = { aboveFoot: 158, barWidth: 120 };

/** The widest that a line can be and stay clear of the sides. */
const roomIn = ({ field }: Pen): number => field.width - 48;

/** Each player's goals, large and faint in their own half. */
export function drawGoals(pen: Pen, frame: BreakoutFrame): void {
  frame.confirmed.players.forEach(({ score }, player) => {
    const y = pen.field.height / 2 + (player === 0 ? 92 : -92);
    pen.text(digits(score), middleOf(pen), y, { size: 64, colour: colourOf(frame, player), alpha: 0.25 });
  });
}

/** The chain, over a bar that fills toward the next fireball. */
export function drawChain(pen: Pen, { world, tuning }: BreakoutFrame): void {
  if (world.chain < LEAST_CHAIN || world.hold > 0 || isChoosing(world)) return;
  const burns = world.players.some((paddle) => has(paddle, 'fireball', world.tick));
  const { aboveFoot, barWidth } = CHAIN;
  const y = pen.field.height - aboveFoot;
  const left = middleOf(pen) - barWidth / 2;
  pen.text(t.chain(), middleOf(pen), y - 30, { size: 16, alpha: 0.45 });
  pen.text(digits(world.chain), middleOf(pen), y, { size: 32, colour: burns ? 'orange' : 'white', alpha: 0.3 });
  pen.rect(left, y + 22, barWidth, 6, 'white', 0.12);
  pen.rect(left, y + 22, barWidth * Math.min(1, world.charge / tuning.fullCharge), 6, 'orange', 0.6);
  pen.sprite('fireball', left + barWidth + 12, y + 25, { colour: 'orange', scale: 1, alpha: 0.7 });
}

const isInPlay = ({ countdown, outcome }: Breakout): boolean => countdown === 0 && outcome === Outcome.open;
const isWallNew = ({ tick, builtAt }: Breakout): boolean => tick >= builtAt && tick - builtAt < NAME_TIME;

/** A loaded wall's name and author, for its first moments. They may be in any script. */
export function captionOf(world: Breakout, { config }: BreakoutParams): Status['caption'] {
  const { name, author } = config.levels?.list[world.stage] ?? {};
  if (!(name || author) || !isWallNew(world) || !isInPlay(world)) return undefined;
  return { title: name ?? '', detail: author ? t.card.author({ authorName: author }) : '' };
}

/** A built-in wall's English name is its key. */
const wallName = ({ world, tuning }: BreakoutFrame): string =>
  t.walls[tuning.wallOf(world.stage).name as keyof typeof t.walls]();

export function drawTitleCard(pen: Pen, frame: BreakoutFrame): void {
  const { world, config } = frame;
  const lines = [
    config.levels ? '' : wallName(frame),
    world.boss > 0 ? t.card.bossHint() : '',
    world.timeBonus > 0 ? t.card.timeBonus({ points: world.timeBonus }) : '',
  ];
  const title = world.boss > 0 ? t.card.boss() : t.card.wall({ wall: world.stage + 1 });
  banner(pen, frame, title, lines.filter(Boolean), placeOf(world).colour, roomIn(pen));
}

/** The one thing that the player at this screen most needs to be told, if any. */
function hintFor(frame: BreakoutFrame): string | undefined {
  const { world, me, config, tuning } = frame;
  const { tick } = world;
  if (world.hold > 0 || isChoosing(world) || !isInPlay(world)) return undefined;
  const waited = Math.max(seconds(1), tuning.launchAfter / 4);
  if (world.balls.some((ball) => inPlay(ball) && isLocal(ball.holder, frame) && tick - ball.since > waited)) {
    return frame.local ? t.hints.launchShared() : t.hints.launch();
  }
  const untilServe = (world.players[me]?.serveAt ?? 0) - tick;
  if (untilServe > 0 && (config.players > 1 || tuning.serveDelay > seconds(1))) {
    return t.hints.newBall({ seconds: toSeconds(untilServe) });
  }
  const netLeft = world.netUntil - tick;
  if (netLeft > 0 && netLeft <= NET_WARNING) return t.hints.netEnds({ seconds: toSeconds(netLeft) });
  const hasNoTitleCard = !config.levels && (world.stage === 0 || tuning.twoEnded);
  return hasNoTitleCard && isWallNew(world) ? upperCase(wallName(frame)) : undefined;
}

export function drawHint(pen: Pen, frame: BreakoutFrame): void {
  const hint = hintFor(frame);
  if (hint)
    pen.screen.text(hint, middleOf(pen), pen.field.height - HINT.aboveFoot, {
      size: HINT.size,
      alpha: 0.8,
      maxWidth: roomIn(pen),
    });
}

/** Where the hint lies in the world, which the player at the top sees upside down. */
export function aroundHint(frame: BreakoutFrame): Area[] {
  const hint = hintFor(frame);
  const y = endOf(frame.me, frame.tuning) === End.top ? HINT.aboveFoot : frame.tuning.field.height - HINT.aboveFoot;
  return hint ? [{ x: middleOf(frame.tuning), y, ...measureText(hint, HINT) }] : [];
}
