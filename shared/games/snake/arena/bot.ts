// Which way an arena's bot wants to go. It looks only around its own head, and all bots share one map of the bodies.
import type { Point } from '../../../core/maths.ts';
import type { Bot, BotOptions, Observation } from '../../../match/game.ts';
import { headingOf, waysOf } from '../body.ts';
import { bot } from '../bot.ts';
import { STEPS } from '../grid.ts';
import type { Tuning } from '../tuning.ts';
import type { Snake, SnakeWorld } from '../world.ts';
import { COLUMNS, cellAt, cellBehind, isSolid, MIDDLE, ROWS, reachAt, stepsOutside } from './board.ts';
import { Food, forEachFood } from './food.ts';
import { areTeammates } from './obstacles.ts';

/**
 * By skill: how far it looks for food, how many free cells it counts to tell a dead end, how wide a berth it gives a
 * rival's head, and whether it cuts rivals off and sprints.
 */
const SKILLS = [
  { sight: 3, room: 3, berth: 0, hunts: false },
  { sight: 7, room: 10, berth: 0, hunts: false },
  { sight: 10, room: 30, berth: 2, hunts: true },
];
/** By kind of food: how many steps nearer it seems. */
const PULL = [0, 0, 3, 8];
/** What a way costs, in steps of detour. */
const COST = { turn: 0.5, goalBehind: 3, contested: 5, rivalsPath: 6, blockedNext: 1.5 };
/** A hunter makes for the cell this far ahead of a rival, if it can be there in half the time. */
const AMBUSH = 4;
const SPRINTS_FROM = 12;
/** It keeps inside where the walls will be this many ticks on. */
const WALL_FORESIGHT = 90;

/** By cell, 1 more than the player whose body is in it. */
interface Bodies {
  tick: number;
  owners: Uint8Array;
}
const mapped = new WeakMap<SnakeWorld, Bodies>();

function mark(cells: Uint8Array | Uint32Array, snake: Snake, value: number): void {
  let cell = cellAt(snake.x, snake.y);
  for (let segment = 0; segment < snake.length; cell = cellBehind(snake, segment++, cell)) cells[cell] = value;
}

function ownersIn(seen: SnakeWorld): Uint8Array {
  const bodies = mapped.get(seen) ?? { tick: -1, owners: new Uint8Array(COLUMNS * ROWS) };
  if (bodies.tick !== seen.tick) {
    mapped.set(seen, bodies);
    bodies.tick = seen.tick;
    bodies.owners.fill(0);
    for (const [player, snake] of seen.players.entries()) {
      if (isSolid(snake, seen.tick)) mark(bodies.owners, snake, player + 1);
    }
  }
  return bodies.owners;
}

/** By cell: the number of the last search that reached it, or of the last decision whose bot's body was in it. */
const visited = new Uint32Array(COLUMNS * ROWS);
const ownBody = new Uint32Array(COLUMNS * ROWS);
let stamp = 0;

const distance = (a: Point, x: number, y: number): number => Math.abs(a.x - x) + Math.abs(a.y - y);

/** Counts the open cells that can be reached from one, up to `most`. */
function roomAt(x: number, y: number, most: number, isOpen: (x: number, y: number) => boolean): number {
  const search = ++stamp;
  const from = (atX: number, atY: number, found: number): number => {
    if (found >= most || visited[cellAt(atX, atY)] === search || !isOpen(atX, atY)) return found;
    visited[cellAt(atX, atY)] = search;
    let total = found + 1;
    for (const step of STEPS) total = from(atX + step.x, atY + step.y, total);
    return total;
  };
  return from(x, y, 0);
}

const ahead = (snake: Snake, cells: number): Point => {
  const { x, y } = STEPS[headingOf(snake)];
  return { x: snake.x + x * cells, y: snake.y + y * cells };
};

export function arenaBot(options: BotOptions<Tuning>): Bot<SnakeWorld> {
  const { player, tuning } = options;
  const skill = SKILLS[options.skill];
  let sprints = false;

  function chooseWay({ seen, me, tick }: Observation<SnakeWorld>): number {
    const owners = ownersIn(seen);
    const own = ++stamp;
    mark(ownBody, me, own);
    const reach = reachAt(seen, tick + WALL_FORESIGHT);
    const outside = stepsOutside(reach, me.x, me.y);
    const isRival = (other: number): boolean => other !== player && !areTeammates(me, seen.players[other]);
    const isOpen = (x: number, y: number): boolean => {
      const owner = owners[cellAt(x, y)];
      return stepsOutside(reach, x, y) <= outside && ownBody[cellAt(x, y)] !== own && !(owner && isRival(owner - 1));
    };
    const unseen = Math.round((tick - seen.tick) / tuning.stepTime);
    const near = seen.players.filter(
      (other, index) => distance(me, other.x, other.y) < 2 * AMBUSH && isSolid(other, tick) && isRival(index),
    );
    const heading = headingOf(me);
    const forward = STEPS[heading];

    const goal = { ...MIDDLE, cost: Infinity, hurries: false };
    const consider = (x: number, y: number, pull: number, hurries: boolean): void => {
      const isBehind = (x - me.x) * forward.x + (y - me.y) * forward.y < 0;
      const cost = distance(me, x, y) - pull + (isBehind ? COST.goalBehind : 0);
      if (cost < goal.cost && outside === 0 && isOpen(x, y)) Object.assign(goal, { x, y, cost, hurries });
    };
    forEachFood(seen, me, { x: skill.sight, y: skill.sight }, (x, y, kind) => {
      // A hunter leaves what a rival will reach first.
      const isLost = skill.hunts && near.some((rival) => distance(ahead(rival, unseen), x, y) < distance(me, x, y));
      consider(x, y, PULL[kind] - (isLost ? COST.contested : 0), kind === Food.golden);
    });
    for (const rival of skill.hunts ? near : []) {
      const { x, y } = ahead(rival, unseen + AMBUSH);
      if (2 * distance(me, x, y) <= AMBUSH) consider(x, y, AMBUSH, true);
    }
    sprints = skill.hunts && goal.hurries && me.length >= SPRINTS_FROM;

    const isInPath = (rival: Snake, x: number, y: number): boolean => {
      const step = STEPS[headingOf(rival)];
      const along = (x - rival.x) * step.x + (y - rival.y) * step.y;
      const isAhead = along === distance(rival, x, y) && along <= unseen + 1;
      return isAhead || distance(ahead(rival, unseen), x, y) <= skill.berth;
    };
    const best = { way: heading, cost: Infinity };
    for (const way of waysOf(me)) {
      const [x, y] = [me.x + STEPS[way].x, me.y + STEPS[way].y];
      let cost = distance(goal, x, y) + (way === heading ? 0 : COST.turn);
      if (near.some((rival) => isInPath(rival, x, y))) cost += COST.rivalsPath;
      if (!isOpen(x + STEPS[way].x, y + STEPS[way].y)) cost += COST.blockedNext;
      if (cost >= best.cost) continue;
      cost += (skill.room - roomAt(x, y, skill.room, isOpen)) * COLUMNS;
      if (cost < best.cost) Object.assign(best, { way, cost });
    }
    return best.way;
  }

  const steer = bot(options, chooseWay);
  return (sight) => {
    const keys = steer(sight);
    return sprints ? { ...keys, fire: true } : keys;
  };
}
