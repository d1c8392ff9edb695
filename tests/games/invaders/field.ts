import { addBomb } from '../../../shared/games/invaders/bombs.ts';
import { alienBox } from '../../../shared/games/invaders/formation.ts';
import { invaders } from '../../../shared/games/invaders/index.ts';
import { isFlying, newMissile } from '../../../shared/games/invaders/missiles.ts';
import { beginWave } from '../../../shared/games/invaders/waves.ts';
import { Kind } from '../../../shared/games/invaders/world.ts';
import { Outcome } from '../../../shared/match/outcome.ts';
import type { Mode } from '../../../shared/match/setup.ts';
import { type Choices, table } from '../../support/matches.ts';

/** By `Alien`. */
const LETTERS = '.oAS';
/** By `Weapon`. */
const COLOURS = ' gvry';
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
    picture: () =>
      formation.cells
        .map((alien) => LETTERS[alien])
        .join('')
        .match(new RegExp(`.{${formation.columns}}`, 'g')),
    /** Replaces rows of every wave. */
    changeWaves(rows) {
      tuning.waves.list = tuning.waves.list.map((wave) => ({ ...wave, ...rows }));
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
      world.players[0].shots[0] = newMissile(Kind.shot, { x, y }, world.tick, 0, -tuning.guns[0].speed);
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
      for (let tick = 0; tick < ticks; tick++) simulation.step(world, inputs, (event) => events.push(event), [player]);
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

/** A quiet field under rules 2 with these aliens: a lower-case colour for a plain one, and a capital for armour. */
export function colouredField(mode: Mode, rows: string[], choices: Choices = {}) {
  const quiet = quietField(mode, { rules: 2, ...choices });
  quiet.changeWaves({
    colours: rows.map((row) => [...row.toLowerCase()].map((letter) => COLOURS.indexOf(letter))),
    saucer: false,
  });
  quiet.lineUp(...rows.map((row) => row.replace(/[A-Z]/g, 'A').replace(/[a-z]/g, 'o')));
  for (const ship of quiet.world.players) ship.safeUntil = 0;
  return {
    ...quiet,
    /** Fires once up each of these columns. */
    shootColumns(columns: number[], player = 0) {
      for (const column of columns) {
        quiet.world.players[player].x = quiet.columnX(column);
        quiet.shoot(player);
      }
    },
    arm: (weapon: number, player = 0) => Object.assign(quiet.world.players[player], { weapon, weaponUntil: NEVER }),
  };
}

/** A still field under rules 2, at the start of this wave. */
export function fieldAtWave(stage: number, mode: Mode = 'solo', choices: Choices = {}) {
  const still = field(mode, { rules: 2, ...choices });
  still.world.stage = stage;
  beginWave(still.world, still.simulation);
  still.formation.stepAt = NEVER;
  return still;
}
