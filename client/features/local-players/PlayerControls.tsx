import './local-players.css';
import type { JSX } from 'preact';
import { NEUTRAL } from '../../../shared/core/input.ts';
import type { RoomContext } from '../../context/room.ts';
import { type Controller, indexOfPad, isPad, type Source } from '../../controls/controllers.ts';
import type { LocalPlayer } from '../../model/room/room.ts';
import { builtInControllers, choiceOf, choose, connectedPads, everyoneAt, lacksPad, sourcesAt } from './roster.ts';
import { tried } from './use-local-players.ts';

const NAMES = {
  wasd: 'WASD + Space',
  arrows: 'Arrows + Enter',
  mouse: 'Mouse',
  touch: 'Touch',
  farTouch: 'Top end',
};

interface Props {
  room: RoomContext;
  player: LocalPlayer;
}

const nameOf = (source: Source): string =>
  isPad(source) ? `Gamepad ${indexOfPad(source) + 1}${lacksPad(source) ? ' (not found)' : ''}` : NAMES[source];

/** What a player at this device steers with, in a few words. */
export function controlsLabel(room: RoomContext, player: LocalPlayer): string {
  const sources = sourcesAt(room);
  const waitsTurn = room.format.worldPerSeat || player.seat < 0;
  const source = sources.get(player.slot) ?? (waitsTurn ? choiceOf(player).controller : undefined);
  if (!source) return waitsTurn ? 'Borrows one' : 'Needs a gamepad';
  if (waitsTurn) return nameOf(source === 'farTouch' ? 'touch' : source);
  return source === 'touch' && [...sources.values()].includes('farTouch') ? 'Bottom end' : nameOf(source);
}

/** Choosing another player's controller swaps the two. */
export function ControllerChoice({ room, player }: Props): JSX.Element {
  const everyone = everyoneAt(room);
  const own = choiceOf(player).controller;
  const inUse = everyone.flatMap(({ controller }) => controller ?? []);
  const others = [...new Set([...builtInControllers(), ...connectedPads.value, ...inUse])].filter(
    (each) => each !== own,
  );
  function change(controller: Controller): void {
    const owner = everyone.find((other) => other.controller === controller);
    if (owner && controller !== 'touch') choose(owner.slot, own);
    choose(player.slot, controller);
  }
  const label = controlsLabel(room, player);
  if (others.length === 0) return <span class="controller">{label}</span>;
  // In a fixed order, so that a gamepad can step through them all.
  const options = [...others, own ?? ''].sort().reverse() as (Controller | '')[];
  return (
    <select
      class="controller"
      aria-label={`Controls for ${player.name}`}
      value={own ?? ''}
      onChange={({ currentTarget: { value } }) => value && change(value as Controller)}
    >
      {options.map((option) => (
        <option key={option} value={option}>
          {option && option !== own ? nameOf(option) : label}
        </option>
      ))}
    </select>
  );
}

/** Lights up with whatever a player presses between matches. */
export function TryLights({ player }: Pick<Props, 'player'>): JSX.Element {
  const { x, y, fire } = tried.value[player.slot] ?? NEUTRAL;
  const lit = { left: x < 0, up: y < 0, down: y > 0, right: x > 0, fire };
  return (
    <span class="try-lights" aria-hidden="true">
      {Object.entries(lit).map(([name, on]) => (
        <span key={name} data-light={name} data-on={on} />
      ))}
    </span>
  );
}
