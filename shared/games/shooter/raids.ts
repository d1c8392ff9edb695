// In a party, an attack is a wedge of raiders that dives at the ship's row, and a gift is a shield and a drone.
import { clamp } from '../../core/maths.ts';
import { OFFSCREEN } from './timetable.ts';
import type { Tuning } from './tuning.ts';
import { ESCORT_LASTS, RAID } from './tuning-3.ts';
import { fit, upgrades } from './upgrades.ts';
import { type Shooter, type ShooterStage, subjectOf, Threat } from './world.ts';

const LAST_RANK = Math.max(...RAID.ranks);

const raiderX = (world: Shooter, { field }: Tuning, rank: number, time: number): number =>
  field.width + OFFSCREEN + Math.abs(rank) * RAID.behind - RAID.speed * (time - world.raidAt);

export const raidersAt = (world: Shooter, tuning: Tuning, time: number): Threat[] =>
  RAID.ranks.flatMap((rank, index) => {
    if (!(world.raiders & (1 << index))) return [];
    const [x, y] = [raiderX(world, tuning, rank, time), world.raidY + rank * RAID.apart];
    return new Threat('raider', index, subjectOf(world, 'raider', index), x, y, -RAID.speed, 0, RAID.half, RAID.half);
  });

/** It takes the place of any that is still on the field. */
export const sendRaiders: ShooterStage = (world, { tuning, emit }) => {
  const room = LAST_RANK * RAID.apart + tuning.timetable.margin;
  world.raidAt = world.tick;
  world.raidY = clamp(world.players[0].y, room, tuning.field.height - room);
  world.raiders = (1 << RAID.ranks.length) - 1;
  emit('raid', 0, { x: tuning.field.width, y: world.raidY });
};

/** A ship that falls loses the bonus. One that outlasts the raiders, by shooting or by dodging, wins it. */
export const endRaid: ShooterStage = (world, { tuning, emit }) => {
  if (world.raidAt === 0) return;
  const [ship] = world.players;
  const fell = ship.fellAt === world.tick;
  if (!fell && world.raiders > 0 && raiderX(world, tuning, LAST_RANK, world.tick) > -OFFSCREEN) return;
  // They have what they came for.
  if (fell) for (const { subject, x, y } of raidersAt(world, tuning, world.tick)) emit('pop', subject, { x, y });
  else {
    ship.score += RAID.bonus;
    emit('survived', 0, { player: 0, x: ship.x, y: ship.y, value: RAID.bonus });
  }
  world.raidAt = world.raiders = 0;
};

export const giveEscort: ShooterStage = ({ tick, players: [ship] }, { emit }) => {
  ship.shield = true;
  ship.escortUntil = tick + ESCORT_LASTS;
  fit(ship, 'drone');
  emit('escort', 0, { player: 0, x: ship.x, y: ship.y });
};

export const endEscort: ShooterStage = ({ tick, players: [ship] }) => {
  if (ship.escortUntil === tick) ship.upgrades = ship.upgrades.filter((kind) => upgrades.kinds[kind] !== 'drone');
};
