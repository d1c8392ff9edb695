import { signal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { indexOfPad, isPad, type Pad, type Source } from '../../../shared/core/controller.ts';
import type { Input } from '../../../shared/core/input.ts';
import { isBetweenMatches, isRunning } from '../../../shared/protocol/room.ts';
import type { RoomContext } from '../../context/room.ts';
import type { Device } from '../../controls/device.ts';
import { gamepadSeats } from '../../controls/gamepad.ts';
import type { Frame } from '../../feeds/feed.ts';
import { useDevice, useKeyboardForPlay } from '../../field/use-controls.ts';
import { onScreen } from '../../kit/orientation.ts';
import { slotSteeredBy } from '../../model/controllers.ts';
import { activePlayers, everyoneAt, passesRound, sourcesAt } from '../../model/room/local-players.ts';
import { navigating } from '../../ui/navigation/navigation.ts';
import { choose, connectedPads, sofaOf } from './roster.ts';
import { useGamepads } from './use-gamepads.ts';

/** Between matches: what each slot is pressing, for the lobby to light up. A pointer counts as left or right. */
export const tried = signal<Record<number, Input>>({});

export interface LocalControls {
  device: Device;
  /** Give it to the page's field. */
  onFrame(frame: Frame, flipped: boolean): void;
}

function showTried(room: RoomContext, device: Device): void {
  const asKeys = ({ x, y, fire, aim }: Input): Input => ({
    x: aim > 0 ? Math.sign(aim - device.field.width / 2) : x,
    y,
    fire,
    aim: 0,
  });
  const inputs = Object.fromEntries(room.players.map(({ slot }) => [slot, asKeys(device.controlsOf(slot).take())]));
  if (JSON.stringify(inputs) !== JSON.stringify(tried.peek())) tried.value = inputs;
}

/**
 * Connects the keys, pointers and gamepads of this device to its players in a room, of whom there may be none yet.
 * `start` is what a gamepad's Start button does just now.
 */
export function useLocalPlayers(
  room: RoomContext,
  playArea: RefObject<HTMLElement | null>,
  start: (() => void) | false,
): LocalControls {
  const { client, info, card, isPlaying, isUp } = room;
  const { field } = room.ruleset;
  const centre = { x: field.width / 2, y: field.height / 2 };
  const running = isUp && isRunning(info.phase);
  const shared = room.isShared;
  const trying = shared && isBetweenMatches(info.phase);
  const device = useDevice(card, playArea, {
    field,
    mayTurn: room.device === 'page',
    steering: isUp,
    trying,
    running,
    connected: !client.trouble.value,
  });
  useKeyboardForPlay(running, info.phase === 'countdown');
  useGamepads(room, device, start, () => trying && showTried(room, device));

  const sofa = sofaOf(room);
  const [everyone, sources, active] = [everyoneAt(sofa), sourcesAt(sofa), activePlayers(sofa)];
  const holder = passesRound(sofa) && active[0];
  const withMouse = shared ? active.find(({ slot }) => sources.get(slot) === 'mouse') : undefined;
  const slotOf = (source: Source): number | undefined =>
    holder ? holder.slot : slotSteeredBy(source, sources, everyone);
  device.route(slotOf);
  useLayoutEffect(() => {
    const seatOf = (pad: Pad): number | undefined => active.find(({ slot }) => slot === slotOf(pad))?.seat;
    gamepadSeats.current = shared
      ? new Map(connectedPads.peek().map((pad) => [indexOfPad(pad), seatOf(pad)]))
      : undefined;
    return () => {
      gamepadSeats.current = undefined;
    };
  });
  const inUse = [...sources.values()];
  device.hasTwoEnds = inUse.includes('farTouch');
  // Trying the arrows and Enter must not press buttons, unless they are all that there is to work the menus with.
  device.triesKeys = trying && inUse.includes('arrows') && (!navigating.value || inUse.some(isPad));
  device.takesKeys ||= device.triesKeys;
  if (!withMouse || !isPlaying) device.mousePiece = withMouse && centre;
  // Someone alone may use anything. What they last played with is theirs, so that a pad is missed only if it was in use.
  device.onUse = (source) => {
    if (shared || everyone.length !== 1 || source === 'farTouch') return;
    if (running || (!everyone[0].controller && !isPad(source))) choose({ slot: everyone[0].slot, controller: source });
  };
  client.sample = (slot) => device.controlsOf(slot).sample();

  function onFrame(frame: Frame, flipped: boolean): void {
    device.set({ flipped });
    const piece = withMouse && isPlaying ? (frame.at(frame.seats.indexOf(withMouse.seat)) ?? centre) : undefined;
    const { turned } = device.controlsOf(0);
    if (piece) device.mousePiece = onScreen({ field, flipped, turned }, piece.x, piece.y);
  }
  return { device, onFrame };
}
