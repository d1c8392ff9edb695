// What is written on the board: who is who, who is about to appear, and who cut off whom.
import t from '#text/arena';
import common from '#text/common';
import kit from '#text/kit';
import type { Point } from '../../../../shared/core/maths.ts';
import { seconds } from '../../../../shared/core/units.ts';
import { isOnBoard } from '../../../../shared/games/snake/arena/board.ts';
import { WALL } from '../../../../shared/games/snake/arena/obstacles.ts';
import { entranceOf } from '../../../../shared/games/snake/arena/rules.ts';
import { CLOSING } from '../../../../shared/games/snake/arena/tuning.ts';
import { Phase, type SnakeWorld } from '../../../../shared/games/snake/world.ts';
import { presentIn } from '../../../../shared/match/world.ts';
import { isLocal } from '../../../kit/decor.ts';
import { digits, gain } from '../../../kit/numbers.ts';
import { plate } from '../../../kit/plate.ts';
import { drawRing } from '../../../kit/trail.ts';
import type { Area, Pen } from '../../../kit/view.ts';
import type { SnakeFrame } from '../snakes.ts';
import { type Camera, inCells, isSeen, poseIn } from './camera.ts';
import { colourIn } from './crowd.ts';

/** The whole board names this many leaders, and this many people: first those who have no other screen. */
const LEADERS_NAMED = 5;
const PEOPLE_NAMED = 12;
const NEWS = { time: seconds(3.5), every: seconds(1) };
const FADE_TIME = seconds(0.25);
const SPARKS = { time: seconds(0.6), count: 10 };
const FIRST_SECONDS = 2;
const RING = { dots: 14, side: 4 };
/** How far from a head a plate has to be to leave the ring around it in view. */
const RING_CLEARANCE = 42;
/** Longer names are cut short, so that they hide little. */
const NAME_LETTERS = 13;

function nameOf({ roster, seats }: SnakeFrame, player: number): string {
  const { name = digits(seats[player] + 1), bot = false } = roster?.[seats[player]] ?? {};
  // Numbered names, such as bots', differ only at the end.
  const end = (bot || name.length > NAME_LETTERS) && /\S+ \d+$/.exec(name)?.[0];
  const letters = [...(end ? end.replace(/^Bot(?= )/, common.bot()) : name)];
  return letters.length > NAME_LETTERS ? `${letters.slice(0, NAME_LETTERS - 1).join('')}…` : letters.join('');
}

/** The best `count` of those who have scored, best first. */
const bestOf = (world: SnakeWorld, count: number): number[] =>
  presentIn(world)
    .filter((player) => world.players[player].score > 0)
    .sort((a, b) => world.players[b].score - world.players[a].score)
    .slice(0, count);

/** A phone, and not a screen that is read from across a room. */
const isSmall = ({ field }: Pen): boolean => Math.min(field.width, field.height) < 400;
const nameSizeOn = (pen: Pen): number => (isSmall(pen) ? 8 : 12);

const onScreen = (camera: Camera, { x, y }: Point): Point => ({ x: camera.x(x), y: camera.y(y) });

/** Those who may be looking for themselves on this screen. */
function seekers(frame: SnakeFrame, { follows }: Camera): number[] {
  const { world, roster, seats } = frame;
  if (follows >= 0) return [follows];
  const people = presentIn(world).filter((each) => roster?.[seats[each]]?.bot === false);
  const needsIt = (player: number): boolean => isLocal(player, frame) || roster?.[seats[player]].pad === true;
  return people.length <= PEOPLE_NAMED ? people : people.filter(needsIt).slice(0, PEOPLE_NAMED);
}

export function drawNames(pen: Pen, frame: SnakeFrame, camera: Camera): void {
  const { world, time, me } = frame;
  const isClose = camera.follows >= 0;
  const sought = seekers(frame, camera);
  const others = isClose ? world.players.keys() : bestOf(frame.confirmed, LEADERS_NAMED);
  const taken: Area[] = [];
  for (const player of new Set([...sought, ...others])) {
    const snake = world.players[player];
    const isSought = sought.includes(player);
    if (snake.gone || !(isSought || (isOnBoard(snake) && isSeen(camera, snake, -2)))) continue;
    const isComing = !isOnBoard(snake);
    if (isComing && isClose) continue;
    const head = onScreen(camera, isComing ? entranceOf(world, frame, player) : inCells(poseIn(frame, player).at(0)));
    const colour = colourIn(frame, player);
    // Whoever comes back from a stall, or has just loaded the page, has to find themselves too.
    const isLost = snake.late > 0 || pen.shownFor < FIRST_SECONDS;
    const isNew = isSought && (isComing || world.tick < snake.safeUntil || isLost);
    if (isNew) drawRing(pen, head, 26 + 5 * Math.sin(pen.clock * 8), { ...RING, colour: 'white' });
    if (isComing && snake.phase === Phase.dead) {
      // Dots lead the eye from the wreck to where its snake comes back.
      const wreck = onScreen(camera, snake);
      const reached = Math.min(1, (2 * (time - snake.movesAt)) / frame.tuning.awayTime);
      for (let along = 0; along < reached; along += 0.05)
        pen.rect(wreck.x + (head.x - wreck.x) * along - 2, wreck.y + (head.y - wreck.y) * along - 2, 4, 4, colour);
    }
    const size = isClose ? (isNew ? 16 : 8) : nameSizeOn(pen);
    const y = head.y - (isNew ? RING_CLEARANCE : camera.cell + size);
    const isLeader = player === world.leader;
    if (isLeader) pen.sprite('crown', head.x, y - size - 4, { scale: 1.5 });
    // In the middle of one's own screen a name would only hide the way.
    if (player === camera.follows && !isNew) continue;
    const text = player === me && isClose ? kit.you() : nameOf(frame, player);
    plate(pen, text, { x: head.x, y }, { colour, size, filled: isSought, taken });
  }
}

/** Who has crashed lately, the latest first. */
const lateCrashes = ({ players, tick }: SnakeWorld): number[] =>
  [...players.keys()]
    .filter((player) => players[player].crashes > 0 && tick - players[player].crashedAt < NEWS.time)
    .sort((a, b) => players[b].crashedAt - players[a].crashedAt);

export function drawSparks(pen: Pen, frame: SnakeFrame, camera: Camera): void {
  frame.world.players.forEach((snake, player) => {
    const along = (frame.time - snake.movesAt) / SPARKS.time;
    if (snake.phase !== Phase.dead || along >= 1 || !isSeen(camera, snake)) return;
    const radius = 4 * camera.cell * (pen.reducedMotion ? 0.5 : 1 - (1 - along) ** 3);
    const look = { ...RING, dots: SPARKS.count, colour: colourIn(frame, player), alpha: 1 - along };
    drawRing(pen, onScreen(camera, snake), radius, look);
  });
}

/** Why a snake crashed. */
function causeOf(frame: SnakeFrame, player: number): string {
  const { struck, headOn } = frame.world.players[player];
  if (struck === WALL) return t.cause.wall();
  if (struck === player) return t.cause.self();
  return (headOn ? t.cause.headOn : t.cause.cutOff)({ name: nameOf(frame, struck) });
}

/** Those who play on the whole board have no other screen, so each is told by their own wreck, until they set off again. */
function drawCauses(pen: Pen, frame: SnakeFrame, camera: Camera): void {
  const { world, tuning } = frame;
  const size = nameSizeOn(pen);
  for (const player of seekers(frame, camera)) {
    const snake = world.players[player];
    if (snake.crashes === 0 || world.tick >= snake.crashedAt + tuning.awayTime + tuning.returnWait) continue;
    const { x, y } = onScreen(camera, snake);
    plate(pen, causeOf(frame, player), { x, y: y + RING_CLEARANCE }, { colour: colourIn(frame, player), size });
  }
}

/** Who cut off whom. A large crowd would scroll it too fast to read, so each `NEWS.every` has one line: its first or dearest. */
function drawFeed(pen: Pen, frame: SnakeFrame): void {
  const { players } = frame.confirmed;
  const chosen = new Map<number, number>();
  for (const player of lateCrashes(frame.confirmed)) {
    const period = Math.floor(players[player].crashedAt / NEWS.every);
    const { price } = players[player];
    if (price > 0 && price >= players[chosen.get(period) ?? player].price) chosen.set(period, player);
  }
  const [size, most] = isSmall(pen) ? [12, 2] : [16, 3];
  [...chosen.values()].slice(0, most).forEach((player, line) => {
    const { struck, price } = players[player];
    const text = t.cutOff({ hunterName: nameOf(frame, struck), name: nameOf(frame, player), points: price });
    const y = pen.field.height - (line + 0.5) * 1.5 * size;
    plate(pen, text, { x: 0, y }, { colour: colourIn(frame, struck), size });
  });
}

/** What has just happened to the followed snake, and what it has just done. */
function drawOwnNews(pen: Pen, frame: SnakeFrame, camera: Camera): void {
  const { world, time } = frame;
  const { follows } = camera;
  const { width, height } = pen.field;
  const own = world.players[follows];
  const concern = lateCrashes(world).filter((player) => player === follows || world.players[player].struck === follows);
  concern.slice(0, 2).forEach((player, line) => {
    const isOwn = player === follows;
    const text = isOwn
      ? causeOf(frame, player)
      : t.youCutOff({ name: nameOf(frame, player), points: world.players[player].price });
    const y = height * 0.76 + line * 28;
    plate(pen, text, { x: width / 2, y }, { colour: isOwn ? 'white' : 'yellow', filled: true });
  });
  const culprit = own.phase === Phase.dead && world.players[own.struck];
  if (culprit && culprit !== own && isOnBoard(culprit))
    drawRing(pen, onScreen(camera, culprit), 22, { ...RING, colour: 'red' });
  // Any page's input is missing while it loads.
  if (own.late > 0 && pen.shownFor >= FIRST_SECONDS && world.countdown === 0)
    plate(pen, t.ghostly(), { x: width / 2, y: height / 3 }, { colour: 'grey' });
  if (time < own.chainEndsAt && isOnBoard(own))
    pen.text(gain(own.chain), width / 2, height / 2 - 64, { size: 16, alpha: (own.chainEndsAt - time) / FADE_TIME });
}

export function drawNews(pen: Pen, frame: SnakeFrame, camera: Camera): void {
  if (camera.follows < 0) {
    drawFeed(pen, frame);
    drawCauses(pen, frame, camera);
  } else drawOwnNews(pen, frame, camera);
  const untilClosing = frame.world.deadline - CLOSING.time - frame.world.tick;
  if (untilClosing <= 0 || untilClosing > CLOSING.warning) return;
  plate(pen, t.closing(), { x: pen.field.width / 2, y: pen.field.height / 5 }, { colour: 'red', filled: true });
}
