// Which way a bot wants to go. bot.ts presses the key, sometimes too late.
import { seconds } from '../../core/units.ts';
import type { BotOptions, Observation } from '../../match/game.ts';
import { hasGem } from './apples.ts';
import { cellAfter, closedRings, isLocked, isWall, mapOf } from './board.ts';
import { cellsOf, headingOf, headOf, waysOf } from './body.ts';
import { NONE, STEPS } from './grid.ts';
import { isHazard } from './hazards.ts';
import { Tile } from './maps.ts';
import { stepTimeOf } from './moving.ts';
import { helpersOf, livingPlayers } from './prizes.ts';
import { flood, graphsOf } from './routes.ts';
import type { Tuning } from './tuning.ts';
import { isBetweenRounds, upgrades } from './upgrades.ts';
import { canEat, isAlive, type Prize, PrizeKind, type SnakeWorld } from './world.ts';

/** By skill: the most cells that a bot counts to tell whether a way is a dead end. */
const SEARCH_LIMIT = [40, 100, 300];
/** How far past what it has seen a bot expects a hazard to move. A slower bot is further behind, and so is caught more. */
const HAZARD_LOOKAHEAD = seconds(0.4);

/** What a way costs, in steps of detour. */
const COST = { nearRival: 12, closingRing: 20, hazard: 40, turn: 0.5 };
/** How much nearer a prize seems, and how much further an apple that another snake will reach first. In steps. */
const PULL = { golden: 15, key: 20, gem: 4, errand: 18 };
const CONTESTED = 12;

/** The cell that this bot should go to for a prize, or `NONE` if that is for others. Every bot works out the same parts. */
function errandFor(seen: SnakeWorld, { player, tuning }: BotOptions<Tuning>, prize: Prize): number {
  const away = (who: number, cell: number): number =>
    tuning.grid.distance(headOf(seen.players[who], tuning.grid), cell, tuning.wraps);
  const nearest = (cell: number, without: number[]): number[] =>
    livingPlayers(seen, () => true)
      .filter((who) => !without.includes(who))
      .sort((a, b) => away(a, cell) - away(b, cell));
  const ifAmong = (chosen: number[], cell: number): number => (chosen.includes(player) ? cell : NONE);

  if (prize.kind === PrizeKind.rock || prize.kind === PrizeKind.present) return prize.cell;
  if (prize.kind === PrizeKind.egg) return ifAmong(nearest(prize.cell, [prize.owner]).slice(0, 1), prize.cell);
  if (prize.kind === PrizeKind.mouse) return ifAmong(nearest(prize.cell, []).slice(0, 2), prize.cell);
  const helpers = helpersOf(seen, prize);
  if (helpers.length > 0) return ifAmong(nearest(prize.cell, helpers).slice(0, 1), prize.cell);
  const [presser] = nearest(prize.plate, []);
  return presser === player ? prize.plate : ifAmong(nearest(prize.cell, [presser]).slice(0, 1), prize.cell);
}

export function planner(options: BotOptions<Tuning>): (sight: Observation<SnakeWorld>) => number {
  const { tuning, player, skill } = options;
  const { wraps, grid } = tuning;
  const middle = grid.cellAt(grid.side / 2, grid.side / 2);
  /** By cell: in how many steps a body will have left it, and how many steps it is from the goal. */
  const freeIn = new Uint16Array(grid.cells.length);
  const route = new Uint16Array(grid.cells.length);
  const scratch = new Uint16Array(grid.cells.length);
  let routed = { goal: NONE, stage: NONE, locked: false };

  /** The most tempting food. Any that lies under the bot's own body has been eaten since it was seen. */
  function chooseGoal({ seen, me, tick }: Observation<SnakeWorld>): number {
    const card = upgrades.targetFor(seen, player, options);
    if (card)
      return grid.cellAt(Math.floor((card.x - grid.margin) / grid.cellSize), Math.floor(card.y / grid.cellSize));
    const others = seen.players.filter((snake, index) => index !== player && isAlive(snake));
    const head = headOf(me, grid);
    const best = { cell: tuning.closes ? middle : NONE, cost: Infinity };
    const consider = (cell: number, pull: number, isShared: boolean, fadesAt = Infinity): void => {
      const away = grid.distance(head, cell, wraps);
      const arrival = tick + away * stepTimeOf(me, tuning);
      if (freeIn[cell] > 0 || arrival >= fadesAt || isWall(seen, options, cell, arrival)) return;
      const contested = isShared && others.some((snake) => grid.distance(headOf(snake, grid), cell, wraps) < away);
      const cost = away - pull + (contested ? CONTESTED : 0);
      if (cost < best.cost) Object.assign(best, { cell, cost });
    };
    for (const apple of seen.apples) {
      if (apple.cell === NONE || !canEat(apple, player)) continue;
      if (apple.golden) consider(apple.cell, PULL.golden, true, apple.grewAt + tuning.goldenLife);
      else consider(apple.cell, apple.key ? PULL.key : 0, apple.owner === NONE);
    }
    for (const prize of options.alone ? [] : seen.prizes) {
      const cell = errandFor(seen, options, prize);
      if (cell !== NONE) consider(cell, prize.kind === PrizeKind.rock ? PULL.gem : PULL.errand, false, prize.fadesAt);
    }
    const map = mapOf(seen, tuning);
    if (isLocked(seen, map)) return best.cell;
    for (const [index, cell] of map.gems.entries()) if (hasGem(seen, index)) consider(cell, PULL.gem, true);
    return best.cell;
  }

  /** Fills in `freeIn`, assuming that rivals have gone straight on since they were seen. Returns their heads. */
  function markBodies({ seen, me, tick }: Observation<SnakeWorld>): number[] {
    const mark = (cells: number[], growth: number): void => {
      cells.forEach((cell, segment) => {
        freeIn[cell] = Math.max(freeIn[cell], cells.length + growth - segment);
      });
    };
    freeIn.fill(0);
    for (const { kind, cell, heldUntil } of seen.prizes)
      if (kind === PrizeKind.rock && tick < heldUntil) freeIn[cell] = 2 + (heldUntil - tick) / stepTimeOf(me, tuning);
    mark(cellsOf(me, grid), me.growth);
    if (!tuning.rivals) return [];
    const rivals = seen.players.filter((snake, index) => index !== player && isAlive(snake));
    return rivals.map((rival) => {
      const cells = cellsOf(rival, grid);
      const { x, y } = STEPS[headingOf(rival)];
      const unseen = Math.floor((Math.max(tick, me.movesAt) - rival.movesAt) / stepTimeOf(rival, tuning)) + 1;
      for (let step = 1; step <= Math.min(grid.side, unseen); step++)
        cells.unshift(grid.cellAt(rival.x + x * step, rival.y + y * step));
      mark(cells, 0);
      return cells[0];
    });
  }

  return (sight) => {
    const { seen, me, tick } = sight;
    const map = mapOf(seen, tuning);
    const { forward, backward } = graphsOf(map, wraps);
    const locked = isLocked(seen, map);
    const isClear = (cell: number): boolean =>
      isBetweenRounds(seen) || (map.tiles[cell] !== Tile.rock && !(locked && map.tiles[cell] === Tile.gate));
    const rivalHeads = markBodies(sight);
    const goal = chooseGoal(sight);
    if (goal !== routed.goal || seen.stage !== routed.stage || locked !== routed.locked) {
      routed = { goal, stage: seen.stage, locked };
      if (goal === NONE) route.fill(0);
      else flood(route, goal, backward, isClear);
    }
    const closed = closedRings(seen, options, me.movesAt);
    const closing = closedRings(seen, options, tick + tuning.closeEvery / 2);
    const isOpen = (cell: number, stepsAway: number): boolean =>
      freeIn[cell] <= stepsAway + 1 && isClear(cell) && (closed === 0 || grid.ringOf(cell) >= closed);
    const needed = Math.min(me.length, SEARCH_LIMIT[skill]);
    const heading = headingOf(me);

    const costOf = (way: number, cell: number): number =>
      route[cell] +
      COST.nearRival * rivalHeads.filter((head) => grid.distance(head, cell, wraps) <= 2).length +
      COST.closingRing * Math.max(0, closing - grid.ringOf(cell)) +
      (isHazard(map, cell, seen.tick) || isHazard(map, cell, seen.tick + HAZARD_LOOKAHEAD) ? COST.hazard : 0) +
      (way === heading ? 0 : COST.turn);

    const moves: { way: number; cell: number; cost: number }[] = [];
    for (const way of waysOf(me)) {
      const cell = cellAfter(seen, tuning, headOf(me, grid), way);
      if (cell !== NONE && isOpen(cell, 0)) moves.push({ way, cell, cost: costOf(way, cell) });
    }

    // The cheapest way with room enough, or else the roomiest.
    let best = { way: heading, room: 0 };
    for (const { way, cell } of moves.sort((a, b) => a.cost - b.cost)) {
      const room = flood(scratch, cell, forward, isOpen, needed);
      if (room === needed) return way;
      if (room > best.room) best = { way, room };
    }
    return best.way;
  };
}
