import { NEUTRAL, pack } from '../../../shared/core/input.ts';
import { fireSalvo } from '../../../shared/games/shooter/bullets.ts';
import { hazardsOf } from '../../../shared/games/shooter/hazards.ts';
import { shooter } from '../../../shared/games/shooter/index.ts';
import type { EnemyKind } from '../../../shared/games/shooter/places.ts';
import { OFFSCREEN, timetable } from '../../../shared/games/shooter/timetable.ts';
import { Pattern } from '../../../shared/games/shooter/tuning.ts';
import { rulesNumbers } from '../../../shared/match/game.ts';
import { FIELD_1 } from '../../../shared/match/ruleset.ts';
import type { Mode } from '../../../shared/match/setup.ts';
import { type Choices, table } from '../../support/matches.ts';

export const FIRE = { fire: true };

/** A first stage with no enemies, hazards, pick-ups or equipment, to put things in by hand. */
export function sky(mode: Mode = 'solo', choices: Choices = {}) {
  const made = table(shooter, mode, choices);
  const { simulation, world, tuning, events, step } = made;
  const flights = timetable(simulation, 0);
  flights.length = 0;
  tuning.pickUp.first = Infinity;
  hazardsOf(simulation, 0).length = 0;
  Object.assign(world, { began: 0, damage: [] });
  for (const ship of world.players) Object.assign(ship, { shield: false, charge: 0 });
  let bullets = 0;

  /** Adds an enemy that has got as far as `x`. Those of one moment go in from left to right. */
  const enemy = (x: number, row: number, kind: EnemyKind = 'drifter', swing = 0) => {
    const { speed, health, half, gun } = tuning.enemies[kind];
    const enters = world.tick - Math.round((FIELD_1.width + OFFSCREEN - x) / speed);
    flights.push({ kind, enters, speed, health, half, gun, row, swing });
  };
  /** Adds a bullet that flies straight left from here. */
  const bullet = (x: number, y: number) => {
    fireSalvo(world, tuning, { id: bullets++, pattern: Pattern.single, fired: world.tick + 1, gun: { x, y }, row: y });
    Object.assign(
      world.salvos.find(({ id }) => id === bullets - 1),
      { aimX: -256, aimY: 0 },
    );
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
  const predict = (ticks: number, input = {}) => {
    const inputs = world.players.map(() => pack({ ...NEUTRAL, ...input }));
    for (let tick = 0; tick < ticks; tick++) simulation.step(world, inputs, (event) => events.push(event), [0]);
  };
  /** Moves the clock on to where the boss is in place. */
  const summonBoss = () => {
    world.began = world.tick - tuning.boss.arrives - tuning.boss.entrance;
  };
  const all = (kind: string) => events.filter((event) => event.kind === kind);
  return { ...made, ship: world.players[0], enemy, bullet, ram, kill, predict, summonBoss, all };
}

/** For what holds under every rules number. */
export const RULES = rulesNumbers(shooter).map((rules) => ({
  rules,
  sky: (mode?: Mode, choices?: Choices) => sky(mode, { rules, ...choices }),
}));
