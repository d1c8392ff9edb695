import type { JSX } from 'preact';
import t from '#text/local-players';
import { type Controller, indexOfPad, isPad } from '../../../shared/core/controller.ts';
import { NEUTRAL } from '../../../shared/core/input.ts';
import type { RoomContext, RoomProps } from '../../context/room.ts';
import { keysOf } from '../../controls/bindings.ts';
import { inOrder, keyNames } from '../../controls/key-names.ts';
import { TURNS } from '../../field/touch.ts';
import { controllersAt, controlsOf, lacksPad, type Sofa, takeController } from '../../model/room/local-players.ts';
import type { LocalPlayer } from '../../model/room/room.ts';
import { Select } from '../../ui/Choice.tsx';
import s from './LocalPlayers.module.css';
import { choose, sofaOf } from './roster.ts';
import { tried } from './use-local-players.ts';

interface Props extends RoomProps {
  player: LocalPlayer;
}

function nameOf(sofa: Sofa, controls: ReturnType<typeof controlsOf>): string {
  if (isPad(controls)) return t.gamepad({ number: indexOfPad(controls) + 1, missing: lacksPad(sofa, controls) });
  if (controls !== 'wasd' && controls !== 'arrows') return t.controls[controls]();
  const [fire, ...move] = keyNames(['fire', 'up', 'left', 'down', 'right'], keysOf(controls));
  return t.keys({ move: inOrder(move), fire });
}

/** What a player at this device steers with, in a few words. */
export function controlsLabel(room: RoomContext, player: LocalPlayer): string {
  const sofa = sofaOf(room);
  return nameOf(sofa, controlsOf(sofa, player));
}

export function ControllerChoice({ room, player }: Props): JSX.Element {
  const sofa = sofaOf(room);
  const own = sofa.chosen[player.slot] ?? '';
  const others = controllersAt(sofa).filter((each) => each !== own);
  const label = controlsLabel(room, player);
  if (others.length === 0) return <small>{label}</small>;
  // In a fixed order, so that a gamepad can step through them all.
  const options = [...others, own].sort().reverse() as (Controller | '')[];
  return (
    <Select
      class={s.controller}
      aria-label={t.controlsFor(player)}
      value={own}
      options={options}
      name={(option) => (option && option !== own ? nameOf(sofa, option) : label)}
      onChange={(option) => option && choose(...takeController(sofa, player.slot, option))}
    />
  );
}

/** Lights up with whatever a player presses between matches. */
export function TryLights({ player }: Pick<Props, 'player'>): JSX.Element {
  const { x, y, fire } = tried.value[player.slot] ?? NEUTRAL;
  const lit: Record<string, boolean> = { left: x < 0, up: y < 0, down: y > 0, right: x > 0, fire };
  return (
    <span class={s.lights} dir="ltr" aria-hidden="true">
      {Object.entries({ ...TURNS, fire: 0 }).map(([name, turn]) => (
        <span key={name} style={{ rotate: `${turn}deg` }} data-light={name} data-on={lit[name]} />
      ))}
    </span>
  );
}
