import { describe, expect, it } from 'vitest';
import { seconds } from '../../../shared/core/units.ts';
import { isFlying } from '../../../shared/games/invaders/missiles.ts';
import { Kind, Weapon } from '../../../shared/games/invaders/world.ts';
import { colouredField, fieldAtWave } from './field.ts';

describe('a colour run', () => {
  it.each([
    ['ggggy', [0, 1, 2, 3], Weapon.spread],
    ['vvvvy', [0, 1, 2, 3], Weapon.beam],
    ['rrrry', [0, 1, 2, 3], Weapon.bomb],
    ['yyyyg', [0, 1, 2, 3], Weapon.shield],
    ['ggggy', [0, 1, 2], Weapon.none],
    ['ggrggy', [0, 1, 2, 3, 4], Weapon.none],
    ['gg.ggy', [0, 1, 2, 3, 4], Weapon.spread],
    ['ggRggy', [0, 1, 2, 3, 4], Weapon.spread],
  ])('through %s at %j earns weapon %i', (row, columns, weapon) => {
    const { ship, shootColumns, step } = colouredField('solo', [row]);
    shootColumns(columns);
    step(seconds(2.5));
    expect(ship.weapon).toBe(weapon);
  });

  it('drops a capsule that a teammate cannot take, and that can be missed', () => {
    const { world, ship, shootColumns, step } = colouredField('coop', ['ggggy']);
    shootColumns([0, 1, 2, 3]);
    [world.players[1].x, ship.x] = [ship.x, 600];
    expect(isFlying(ship.capsule)).toBe(true);
    step(seconds(3));
    expect([isFlying(ship.capsule), ...world.players.map(({ weapon }) => weapon)]).toEqual([false, 0, 0]);
  });

  it('gives the weapon at once if it clears the wave, and keeps its time through the gap', () => {
    const { world, ship, tuning, shootColumns, step } = colouredField('solo', ['gggg']);
    shootColumns([0, 1, 2, 3]);
    step(world.hold + tuning.weapons.lasts[Weapon.spread] - 1);
    expect([world.stage, ship.weapon]).toEqual([1, Weapon.spread]);
    step();
    expect(ship.weapon).toBe(Weapon.none);
  });

  it('does not grow while a weapon is held', () => {
    const { ship, arm, shootColumns } = colouredField('solo', ['ggggy']);
    arm(Weapon.shield);
    shootColumns([0, 1]);
    expect(ship.runLength).toBe(0);
  });

  it('drops its capsule upward for the top player of versus', () => {
    const { world, shootColumns, step } = colouredField('versus', ['rrrry']);
    shootColumns([0, 1, 2, 3], 1);
    step(seconds(2));
    expect(world.players[1].weapon).toBe(Weapon.bomb);
  });
});

describe('a weapon', () => {
  it.each([
    ['none', ['ggggg', 'ggGgg', 'ggggg'], ['ooooo', 'ooAoo', 'oo.oo']],
    ['spread', ['ggggg', 'ggggg', 'ggggg'], ['ooooo', 'ooooo', '.o.o.']],
    ['beam', ['ggggg', 'ggGgg', 'ggggg'], ['oo.oo', 'oo.oo', 'oo.oo']],
    ['bomb', ['ggggg', 'gGggg', 'ggggg'], ['ooooo', 'o...o', 'o...o']],
    ['bomb', ['ggggg', 'ggggg', 'gg.gg'], ['o...o', 'o...o', 'o...o']],
  ])('%s turns %j into %j', (name, before, after) => {
    const { arm, shootColumns, picture } = colouredField('solo', before);
    arm(Weapon[name]);
    shootColumns([2]);
    expect(picture()).toEqual(after);
  });

  it('does not blast round the edge into the next row', () => {
    const { arm, shootColumns, picture } = colouredField('solo', ['gggg', 'gggg']);
    arm(Weapon.bomb);
    shootColumns([0]);
    expect(picture()).toEqual(['..oo', '..oo']);
  });

  it('fires through bunkers, and does not count toward accuracy', () => {
    const { world, ship, shoot, eventsOf } = fieldAtWave(0);
    const bunkers = [...world.bunkers];
    Object.assign(ship, { x: 256, weapon: Weapon.bomb, weaponUntil: seconds(9) });
    shoot(0);
    expect([world.bunkers, eventsOf('blast').length, ship.spent, ship.landed]).toEqual([bunkers, 1, 0, 0]);
  });

  it('hits the mother ship once with a beam, for two', () => {
    const { world, ship, lineUp, step } = fieldAtWave(7);
    lineUp('.');
    Object.assign(ship, { x: 375, weapon: Weapon.beam, weaponUntil: seconds(9) });
    step(seconds(1), { fire: true });
    expect(world.motherFullHealth - world.motherHealth).toBe(2);
  });

  it('as a shield, sends a bomb back, and shelters a teammate', () => {
    const { world, ship, arm, bombAt, step } = colouredField('coop', ['g']);
    arm(Weapon.shield);
    world.players[1].x = ship.x + 24;
    bombAt(ship.x + 24, 400);
    step(20);
    expect(world.lives).toBe(4);
    expect(ship.shots.filter(isFlying)).toMatchObject([{ kind: Kind.pellet, x: ship.x + 24, dy: -64 }]);
  });

  it('is lost with the ship, as is the chain', () => {
    const { world, ship, arm, shootColumns, bombAt, step } = colouredField('solo', ['ggg']);
    arm(Weapon.beam);
    shootColumns([0]);
    expect(world.chain).toBe(1);
    bombAt(ship.x, 430);
    step();
    expect([ship.weapon, world.chain]).toEqual([Weapon.none, 0]);
  });
});
