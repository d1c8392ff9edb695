// Which way a bot wants to go. bot.ts presses the key, sometimes too late.
import type { BotOptions, Observation } from '../../match/game.ts';
import { closedRings, isWall, mapOf } from './board.ts';
import { cellsOf, headingOf, headOf } from './body.ts';
import { CELLS, cellAt, columnOf, NONE, neighbour, ringOf, rowOf, SIDE, STEPS } from './grid.ts';
import { flood } from './routes.ts';
import type { Tuning } from './tuning.ts';
import { canEat, isAlive, type SnakeWorld } from './world.ts';

/** By skill: the most cells that a bot counts to tell whether a way is a dead end. */
const SEARCH_LIMIT = [40, 100, 300];

/** What a way costs, in steps of detour. */
const COST = { nearRival: 12, closingRing: 20, turn: 0.5 };
/** How much nearer a golden apple seems, and how much further one that another snake will reach first. In steps. */
const GOLDEN_PULL = 15;
const CONTESTED = 12;

const MIDDLE = cellAt(SIDE / 2, SIDE / 2);

function distance(a: number, b: number, wraps: boolean): number {
  const along = (gap: number): number => (wraps ? Math.min(gap, SIDE - gap) : gap);
  return along(Math.abs(columnOf(a) - columnOf(b))) + along(Math.abs(rowOf(a) - rowOf(b)));
}

export function planner(options: BotOptions<Tuning>): (sight: Observation<SnakeWorld>) => number {
  const { tuning, player, skill } = options;
  const { wraps, stepTime } = tuning;
  /** By cell: in how many steps a body will have left it, and how many steps it is from the goal. */
  const freeIn = new Uint16Array(CELLS);
  const route = new Uint16Array(CELLS);
  const scratch = new Uint16Array(CELLS);
  let routed = { goal: NONE, stage: NONE };

  /** The most tempting apple. One that lies under the bot's own body has been eaten since it was seen. */
  function chooseGoal({ seen, me, tick }: Observation<SnakeWorld>): number {
    const others = seen.players.filter((snake, index) => index !== player && isAlive(snake));
    let best = { cell: NONE, cost: Infinity };
    for (const apple of seen.apples) {
      const { cell, golden } = apple;
      if (cell === NONE || !canEat(apple, player) || freeIn[cell] > 0) continue;
      const away = distance(headOf(me), cell, wraps);
      const arrival = tick + away * stepTime;
      if (isWall(seen, options, cell, arrival) || (golden && arrival >= apple.grewAt + tuning.goldenLife)) continue;
      const contested = apple.owner === NONE && others.some((snake) => distance(headOf(snake), cell, wraps) < away);
      const cost = away - (golden ? GOLDEN_PULL : 0) + (contested ? CONTESTED : 0);
      if (cost < best.cost) best = { cell, cost };
    }
    return best.cell === NONE && tuning.closes ? MIDDLE : best.cell;
  }

  /** Fills in `freeIn`, taking it that rivals have gone straight on since they were seen. Returns their heads. */
  function markBodies({ seen, me, tick }: Observation<SnakeWorld>): number[] {
    const mark = (cells: number[]): void => {
      for (const [segment, cell] of cells.entries()) freeIn[cell] = Math.max(freeIn[cell], cells.length - segment);
    };
    freeIn.fill(0);
    mark(cellsOf(me));
    if (!tuning.rivals) return [];
    const rivals = seen.players.filter((snake, index) => index !== player && isAlive(snake));
    return rivals.map((rival) => {
      const cells = cellsOf(rival);
      const { x, y } = STEPS[headingOf(rival)];
      const unseen = Math.min(SIDE, Math.floor((Math.max(tick, me.movesAt) - rival.movesAt) / stepTime) + 1);
      for (let step = 1; step <= unseen; step++) cells.unshift(cellAt(rival.x + x * step, rival.y + y * step));
      mark(cells);
      return cells[0];
    });
  }

  return (sight) => {
    const { seen, me, tick } = sight;
    const { isRock } = mapOf(seen, tuning);
    const rivalHeads = markBodies(sight);
    const goal = chooseGoal(sight);
    if (goal !== routed.goal || seen.stage !== routed.stage) {
      routed = { goal, stage: seen.stage };
      if (goal === NONE) route.fill(0);
      else flood(route, goal, wraps, (cell) => !isRock[cell] || cell === goal);
    }
    const closed = closedRings(seen, options, me.movesAt);
    const closing = closedRings(seen, options, tick + tuning.closeEvery / 2);
    const isOpen = (cell: number, stepsAway: number): boolean =>
      !isRock[cell] && freeIn[cell] <= stepsAway + 1 && (closed === 0 || ringOf(cell) >= closed);
    const needed = Math.min(me.length, SEARCH_LIMIT[skill]);
    const heading = headingOf(me);

    const costOf = (way: number, cell: number): number =>
      route[cell] +
      COST.nearRival * rivalHeads.filter((head) => distance(head, cell, wraps) <= 2).length +
      COST.closingRing * Math.max(0, closing - ringOf(cell)) +
      (way === heading ? 0 : COST.turn);

    const moves = [heading, (heading + 1) % 4, (heading + 3) % 4]
      .map((way) => ({ way, cell: neighbour(headOf(me), way, wraps) }))
      .filter(({ cell }) => cell !== NONE && isOpen(cell, 0))
      .sort((a, b) => costOf(a.way, a.cell) - costOf(b.way, b.cell));

    // The cheapest way with room enough, or else the roomiest.
    let best = { way: heading, room: 0 };
    for (const { way, cell } of moves) {
      const room = flood(scratch, cell, wraps, isOpen, needed);
      if (room === needed) return way;
      if (room > best.room) best = { way, room };
    }
    return best.way;
  };
}
