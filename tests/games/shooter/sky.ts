import { NEUTRAL, pack } from '../../../shared/core/input.ts';
import { FIELD_WIDTH } from '../../../shared/core/units.ts';
import { shooter } from '../../../shared/games/shooter/index.ts';
import { OFFSCREEN, timetable } from '../../../shared/games/shooter/timetable.ts';
import type { EnemyKind } from '../../../shared/games/shooter/tuning.ts';
import type { Mode } from '../../../shared/match/setup.ts';
import { type Choices, table } from '../../support/matches.ts';

export const FIRE = { fire: true };

/** A first stage with an empty timetable and no pick-ups, to put enemies in by hand. */
export function sky(mode: Mode = 'solo', choices: Choices = {}) {
  const made = table(shooter, mode, { rules: 1, ...choices });
  const { simulation, world, tuning, events, step } = made;
  const flights = timetable(simulation, 0);
  flights.length = 0;
  tuning.pickUp.first = Infinity;

  /** Adds an enemy that has got as far as `x`. Those of one moment go in from left to right. */
  const enemy = (x: number, row: number, kind: EnemyKind = 'drifter', swing = 0) => {
    const { speed, health, half } = tuning.enemies[kind];
    const enters = world.tick - Math.round((FIELD_WIDTH + OFFSCREEN - x) / speed);
    flights.push({ kind, enters, speed, health, half, row, swing });
  };
  /** Flies an enemy into each of these players. */
  const ram = (...players: number[]) => {
    for (const player of players) {
      world.players[player].safeUntil = 0;
      enemy(world.players[player].x, world.players[player].y);
    }
    step();
    world.damage.fill(1);
  };
  /** Has a player shoot a drifter at point-blank range, and waits for the gun to load. */
  const kill = (player = 0) => {
    enemy(world.players[player].x + 40, world.players[player].y);
    step(tuning.reload[0], ...world.players.map((_, each) => ({ fire: each === player })));
  };
  /** Steps as the first player's browser does. */
  const predict = (ticks: number, fire = false) => {
    const inputs = world.players.map(() => pack({ ...NEUTRAL, fire }));
    for (let tick = 0; tick < ticks; tick++) simulation.step(world, inputs, (event) => events.push(event), 0);
  };
  /** Moves the clock on to where the boss is in place. */
  const summonBoss = () => {
    world.began = world.tick - tuning.boss.arrives - tuning.boss.entrance;
  };
  const all = (kind: string) => events.filter((event) => event.kind === kind);
  return { ...made, ship: world.players[0], enemy, ram, kill, predict, summonBoss, all };
}
