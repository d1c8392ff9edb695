import type { HitRule } from './hits.ts';
import { isAlive, shipBox } from './ships.ts';

/** Rewards shooting down a bomb that was just above a teammate. */
export const countSave: HitRule = ({ target, player, path, index }, world, context) => {
  if (target !== 'bomb') return;
  const { halfWidth, height, points } = context.tuning.saves;
  const isSave = world.players.some((ship, other) => {
    const { x, y } = shipBox(ship, other, context);
    return other !== player && isAlive(ship) && Math.abs(path.x - x) <= halfWidth && y - path.y <= height;
  });
  if (!isSave) return;
  world.players[player].saves++;
  world.players[player].score += points;
  context.emit('save', index, { x: path.x, y: path.y, player, value: points });
};
