// The tug of war.

import { approach, divide, range } from '../../core/maths.ts';
import { roll } from '../../core/random.ts';
import { decide } from '../../match/outcome.ts';
import { alienBox, gapToShips, hasOverrun, rowsOf } from './formation.ts';
import type { HitRule } from './hits.ts';
import { doublings, rngFor, teamOf, waveOf } from './pressure.ts';
import { overrun } from './ship-hits.ts';
import { facingOf } from './ships.ts';
import type { InvadersParams, InvadersStage } from './stage.ts';
import type { Tuning } from './tuning.ts';
import { placeFormation } from './waves.ts';
import { Alien, DOWN, type Formation, type Invaders, UP } from './world.ts';

/** Each kill pushes the formation the way that its shot was flying. */
export const pushFormation: HitRule = ({ target, destroyed, missile, player }, world, { tuning }) => {
  if (target !== 'alien' || !destroyed) return;
  world.formation.pushedTo += Math.sign(missile.dy) * (tuning.versus.push[player] << doublings(world, tuning));
};

/** How far the formation's middle row is below the middle of the field. */
export const leanOf = (formation: Formation, tuning: Tuning): number =>
  formation.y + ((rowsOf(formation) - 1) * tuning.formation.rowPitch - tuning.field.height) / 2;

export function beginRound(world: Invaders, params: InvadersParams): void {
  const { versus, formation, field } = params.tuning;
  const rows = waveOf(world.stage, params.tuning).rows(teamOf(world, params.tuning).columns);
  placeFormation(world, rows, divide(field.height - (rows.length - 1) * formation.rowPitch, 2), params);
  for (const [player, ship] of world.players.entries()) {
    Object.assign(ship, { x: field.width / 2, lives: versus.lives[player], backAt: 0, safeUntil: 0 });
  }
}

/** Ships begin a round face to face, so a first shot could otherwise hit before anyone has moved. */
export const protectAtStart: InvadersStage = (world, { tuning }) => {
  if (world.began === world.tick) for (const ship of world.players) ship.safeUntil = world.tick + tuning.ship.safeFor;
};

/** It slides to where it has been pushed, and so jumps over no shot. */
export const slideFormation: InvadersStage = ({ formation }, { tuning }) => {
  formation.y = approach(formation.y, formation.pushedTo, tuning.versus.pushSpeed);
};

/** One column at a time grows back from its middle row outward, alike on both sides. */
export const refillFormation: InvadersStage = ({ formation, tick }, { config, tuning, emit }) => {
  if (tick % tuning.versus.refillEvery !== 0) return;
  const { cells, columns } = formation;
  const middle = (rowsOf(formation) - 1) / 2;
  const column = roll(rngFor(config.seed, 'refill', tick), columns);
  const hasRoom = (cell: number): boolean =>
    gapToShips(formation, cell, cell < middle * columns ? UP : DOWN, tuning) >= tuning.bombs.pointBlank;
  // The middle row grows back wherever it is, or a rival could be pushed no further.
  const gapsAt = (depth: number): number[] =>
    [...new Set([middle - depth, middle + depth])]
      .map((row) => row * columns + column)
      .filter((cell) => cells[cell] === Alien.none && (depth === 0 || hasRoom(cell)));
  const innermost = range(middle + 1)
    .map(gapsAt)
    .find((gaps) => gaps.length > 0);
  for (const cell of innermost ?? []) {
    cells[cell] = Alien.plain;
    const { x, y } = alienBox(formation, cell, tuning);
    emit('refill', cell, { x, y });
  }
};

/** Rounds decide the match, not points. If both lose a round at once, it counts for neither. */
export const endRound: InvadersStage = (world, context) => {
  const { tuning, predictingFor, emit } = context;
  if (predictingFor) return;
  const { formation, players } = world;
  const { rounds, roundPoints, longestRound } = tuning.versus;
  const isLate = world.tick - world.began >= longestRound;
  const lost = players.map((ship, player) => {
    const side = -facingOf(player, tuning);
    const isOverrun = hasOverrun(formation, side, tuning) || (isLate && leanOf(formation, tuning) * side >= 0);
    if (isOverrun) overrun(world, player, context);
    return isOverrun || ship.lives === 0;
  });
  if (!lost.includes(true)) return;
  const winner = lost.indexOf(false);
  if (winner >= 0) {
    players[winner].roundsWon++;
    players[winner].score += roundPoints;
  }
  world.roundWinner = winner;
  emit('round', world.stage, { player: winner });
  if (world.stage + 1 === rounds || players.some((ship) => 2 * ship.roundsWon > rounds)) {
    decide(world, (ship) => ship.roundsWon);
    return;
  }
  world.stage++;
  world.hold = tuning.waves.gap;
  beginRound(world, context);
};
