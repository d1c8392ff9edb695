import { addBomb } from '../../../shared/games/invaders/bombs.ts';
import { alienBox } from '../../../shared/games/invaders/formation.ts';
import { invaders } from '../../../shared/games/invaders/index.ts';
import { isFlying } from '../../../shared/games/invaders/missiles.ts';
import { Kind } from '../../../shared/games/invaders/world.ts';
import { Outcome } from '../../../shared/match/outcome.ts';
import type { Mode } from '../../../shared/match/setup.ts';
import { type Choices, table } from '../../support/matches.ts';

/** By `Alien`. */
const LETTERS = '.oAS';
const NEVER = 1e9;

/** A table with ways to arrange it and read it. It is under rules 1 unless `choices` says otherwise. */
export function field(mode: Mode = 'solo', choices: Choices = {}) {
  const base = table(invaders, mode, { rules: 1, ...choices });
  const { world, tuning, events, step, simulation } = base;
  const { formation } = world;
  return {
    ...base,
    formation,
    ship: world.players[0],
    /** Replaces the aliens, one string a row. */
    lineUp(...rows: string[]) {
      formation.columns = rows[0].length;
      formation.cells = [...rows.join('')].map((letter) => LETTERS.indexOf(letter));
    },
    columnX: (column: number) => alienBox(formation, column, tuning).x,
    /** Taps fire for these players, and waits until their shots are spent. */
    shoot(...players: number[]) {
      step(1, ...world.players.map((_, player) => ({ fire: players.includes(player) })));
      do step();
      while (world.players.some((ship) => ship.shots.some(isFlying)) && world.outcome === Outcome.open);
    },
    /** Puts a shot of the first player's here. */
    shotAt(x: number, y: number) {
      world.players[0].shots[0] = { kind: Kind.shot, x, y, fired: world.tick, dx: 0, dy: -tuning.ship.shotSpeed };
    },
    bombAt: (x: number, y: number, dy = tuning.bombs.speed) => addBomb(world, Kind.bomb, { x, y }, 0, dy),
    flying: () => world.bombs.filter(isFlying),
    /** Steps, and returns every bomb that was dropped meanwhile. Ships come to no harm. */
    bombsOver(ticks: number) {
      for (const ship of world.players) ship.safeUntil = NEVER;
      return Array.from({ length: ticks }).flatMap(() => {
        step();
        return world.bombs.filter((bomb) => bomb.fired === world.tick).map((bomb) => ({ ...bomb }));
      });
    },
    eventsOf: (kind: string) => events.filter((event) => event.kind === kind),
    /** Steps as this player's browser does. */
    predict(ticks: number, player = 0) {
      const inputs = world.players.map(() => 0);
      for (let tick = 0; tick < ticks; tick++) simulation.step(world, inputs, (event) => events.push(event), player);
    },
  };
}

/** A field on which the aliens stand still. */
export function stillField(mode: Mode = 'solo', choices: Choices = {}) {
  const still = field(mode, choices);
  still.formation.stepAt = NEVER;
  return still;
}

/** A still field with no bunkers, on which the aliens neither bomb nor refill. */
export function quietField(mode: Mode = 'solo', choices: Choices = {}) {
  const quiet = stillField(mode, choices);
  quiet.tuning.bombs.every = NEVER;
  quiet.tuning.versus.refillEvery = NEVER;
  quiet.world.bunkers.fill(0);
  return quiet;
}
