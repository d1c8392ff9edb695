// Draws all that is against the players, and the warnings that come before it.
import t from '#text/shooter';
import { bossAge, bossHealth, bossPlace } from '../../../shared/games/shooter/boss.ts';
import { bulletOf, bulletsAt } from '../../../shared/games/shooter/bullets.ts';
import { enemiesAt } from '../../../shared/games/shooter/enemies.ts';
import { hunterX } from '../../../shared/games/shooter/hunters.ts';
import { hunterBody } from '../../../shared/games/shooter/index.ts';
import type { EnemyKind } from '../../../shared/games/shooter/places.ts';
import { raidersAt } from '../../../shared/games/shooter/raids.ts';
import { type Flight, flightX, flightY, timetable } from '../../../shared/games/shooter/timetable.ts';
import type { Tuning } from '../../../shared/games/shooter/tuning.ts';
import type { Salvo } from '../../../shared/games/shooter/world.ts';
import { colourOf } from '../../kit/decor.ts';
import type { Pen } from '../../kit/view.ts';
import { ENEMY_COLOURS, label, placeLook, type ShooterFrame } from './looks.ts';

/** A gun glows for this many ticks before it fires. */
const GLOW = 24;
/** The kinds that face the way they fly. */
const TURNS = new Set<EnemyKind>(['diver', 'serpent', 'segment']);
/** How many dots a warning may have in all, and on one line. */
const DOTS = { all: 50, line: 7 };

/** In degrees from straight left. Measured over several ticks, as rows are whole pixels and one tick's would jitter. */
function headingOf(flight: Flight, age: number, tuning: Tuning): number {
  const [before, after] = [(age - 5) * flight.speed, (age + 5) * flight.speed];
  const rise = flightY(flight, before, tuning) - flightY(flight, after, tuning);
  return (Math.atan2(rise, flightX(flight, before, tuning) - flightX(flight, after, tuning)) * 180) / Math.PI;
}

export function drawEnemies(pen: Pen, frame: ShooterFrame): void {
  const { world, time, tuning } = frame;
  const flights = timetable(frame, world.stage);
  for (const { index, x, y, dx, dy } of enemiesAt(world, frame, time)) {
    const { kind, enters, health, half } = flights[index];
    const age = time - world.began - enters;
    const angle = TURNS.has(kind) ? headingOf(flights[index], age, tuning) : 0;
    if (kind === 'diver' && dx < -flights[index].speed) pen.sprite('flame', x + 18, y - dy * 4, { flipX: true, angle });
    pen.sprite(kind, x, y, { colour: ENEMY_COLOURS[kind], frame: age / 12 + index, angle });
    const left = 1 - world.damage[index] / health;
    if (left < 1) pen.rect(x - half, y - half - 7, 2 * half * left, 3, 'yellow');
    const firesIn = (tuning.enemies[kind].gun?.firesAt.find((at) => at > age) ?? Infinity) - age;
    if (firesIn < GLOW) pen.sprite('bullet', x - half - 4, y, { colour: 'red', scale: 2 - (1.5 * firesIn) / GLOW });
  }
}

export function drawRaiders(pen: Pen, { world, time, tuning }: ShooterFrame): void {
  for (const { x, y } of raidersAt(world, tuning, time)) {
    pen.sprite('flame', x + 18, y, { frame: time / 4, flipX: true });
    pen.sprite('raider', x, y, { colour: 'red', frame: time / 10 });
  }
}

export function drawBoss(pen: Pen, frame: ShooterFrame): void {
  const { world, time, tuning } = frame;
  if (bossAge(world, tuning, time) < 0) return;
  const { boss, bossColour: colour } = placeLook(frame);
  const look = { colour, scale: 3, frame: time / 14 };
  if (world.bossEndedAt === 0) {
    const { x, y } = bossPlace(world, tuning, time);
    pen.sprite(boss, x, y, look);
    return;
  }
  const { x, y } = bossPlace(world, tuning, world.bossEndedAt);
  const since = Math.max(0, time - world.bossEndedAt);
  if (world.bossDamage < bossHealth(world, tuning)) {
    pen.sprite(boss, x + (since * since) / 20, y, look);
    return;
  }
  // It sinks and fades under a string of blasts.
  const alpha = 1 - since / (tuning.boss.outro * 0.8);
  if (alpha <= 0) return;
  pen.sprite(boss, x, y + since / 3, { ...look, alpha, angle: -since / 5 });
  for (let blast = Math.max(0, Math.floor(since / 6) - 3); blast * 6 <= since; blast++) {
    const [dx, dy] = [Math.sin(blast * 2.4) * 42, Math.cos(blast * 3.7) * 42 + blast * 2];
    pen.sprite('blast', x + dx, y + dy, { frame: (since - blast * 6) / 4, scale: 3 });
  }
}

/** Shows where a salvo will go: its lanes, its gap, or a dotted line for each bullet. */
function drawWarning(pen: Pen, { world, time, tuning }: ShooterFrame, salvo: Salvo): void {
  const { aim, bullets } = tuning.patterns[salvo.pattern];
  for (const [number, { delay }] of bullets.entries()) {
    const left = salvo.fired + delay - time;
    if (left < (aim === 'row' ? -pen.field.width / tuning.patterns[salvo.pattern].speed : 0)) continue;
    const { x, y, dx, dy, halfHeight } = bulletOf(world, tuning, salvo, number, salvo.fired);
    const alpha = Math.min(1, Math.max(0.3, 1.2 - left / tuning.boss.warning));
    if (aim === 'row') {
      pen.rect(0, y - halfHeight, pen.field.width, 2 * halfHeight, 'red', alpha * 0.25);
      for (const edge of [y - halfHeight, y + halfHeight - 1]) pen.rect(0, edge, pen.field.width, 1, 'red', alpha);
    } else if (aim === 'gap') {
      if (y > 0 && y < pen.field.height)
        pen.text('<', pen.field.width - 12, y, { colour: 'red', size: 16, alpha, isArt: true });
    } else {
      const step = 22 / Math.hypot(dx, dy);
      for (let dot = 1; dot <= Math.min(DOTS.line, Math.ceil(DOTS.all / bullets.length)); dot++) {
        pen.rect(x + dx * step * dot - 1, y + dy * step * dot - 1, 3, 3, 'red', alpha * (1 - dot / 10));
      }
    }
  }
}

export function drawBullets(pen: Pen, frame: ShooterFrame): void {
  const { world, time, tuning } = frame;
  for (const salvo of world.salvos) if (salvo.fired > 0) drawWarning(pen, frame, salvo);
  for (const { index, x, y, halfWidth, halfHeight } of bulletsAt(world, tuning, time)) {
    const look = { colour: 'red', frame: time / 10 } as const;
    if (tuning.patterns[index].aim !== 'row') pen.sprite('bullet', x, y, look);
    else pen.sprite('lance', x, y, { ...look, width: 2 * halfWidth, height: 2 * halfHeight });
  }
}

/** A hunter is red for its prey. For those whom it cannot harm it is faint, and wears its prey's colour. */
export function drawHunters(pen: Pen, frame: ShooterFrame): void {
  const { world, time, tuning, me } = frame;
  world.players.forEach((prey, player) => {
    if (prey.huntedAt === 0 || prey.gone) return;
    const x = hunterX(prey, tuning, time);
    const y = frame.at(hunterBody(world, player))?.y ?? prey.hunterY;
    const colour = me === player ? 'red' : colourOf(frame, player);
    const alpha = me < 0 || me === player ? 1 : 0.45;
    if (x > pen.field.width) {
      pen.sprite('hunter', pen.field.width - 20, y, { colour, alpha: alpha * 0.7 });
      const flag = me === player ? t.hunter.yours() : t.hunter.theirs({ player: frame.seats[player] + 1 });
      label(pen, flag, pen.field.width - 42, y, { colour, alpha, size: 16, align: 'right', maxWidth: 240 });
    }
    if (x > tuning.hunter.locksAt) pen.sprite('halo', frame.at(player)?.x ?? prey.x, y, { colour: 'red', alpha });
    pen.sprite('flame', x + 28, y, { frame: time / 3, flipX: true, scale: 3, alpha });
    pen.sprite('hunter', x, y, { colour, frame: time / 10, alpha, scale: 3 });
  });
}
