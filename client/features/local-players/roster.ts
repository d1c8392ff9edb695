// Keeps what the players at this device have chosen to play with, and adds and removes them.

import { signal } from '@preact/signals';
import t from '#text/local-players';
import type { Controller, Pad, Source } from '../../../shared/core/controller.ts';
import { isBetweenMatches } from '../../../shared/protocol/room.ts';
import type { RoomContext } from '../../context/room.ts';
import type { Doubt } from '../../controls/gamepad-list.ts';
import { touching } from '../../field/touch.ts';
import type { Choice } from '../../model/controllers.ts';
import { admitPlayer, releasePlayer, type Sofa, sourcesAt } from '../../model/room/local-players.ts';
import { preference, savedName } from '../../storage/preferences.ts';
import { browserStore, tabStore } from '../../storage/store.ts';
import { showToast } from '../../ui/Toast.tsx';

/** A patch that shows a new player comes within this long of the answer. */
const ARRIVAL_MS = 1000;

const chosen = preference<Record<number, Controller | undefined>>('controllers', {}, tabStore);
export const passing = preference('passing', false, tabStore);
const arriving = new Set<number>();

export const connectedPads = signal<readonly Pad[]>([]);
/** While the players are being asked whose gamepad has woken. */
export const doubt = signal<Doubt | undefined>(undefined);

export const sofaOf = (room: RoomContext): Sofa => ({
  ...room,
  chosen: chosen.value,
  arriving: [...arriving],
  pads: connectedPads.value,
  touch: touching.value,
  passing: passing.value,
});

export function choose(...choices: Choice[]): void {
  for (const { slot, controller } of choices)
    if (chosen.peek()[slot] !== controller) chosen.value = { ...chosen.peek(), [slot]: controller };
}

/** The seats of two who share a touch screen: the near one, and the far one. */
export function seatsAtEnds(room: RoomContext): [number, number] {
  const sources = sourcesAt(sofaOf(room));
  const seatWith = (source: Source): number => room.players.find(({ slot }) => sources.get(slot) === source)?.seat ?? 0;
  return [seatWith('touch'), seatWith('farTouch')];
}

const savedNames = (): Record<number, string> => browserStore.read('localNames', {});

/** Seats another player here, or queues them. Without a `pad` they get the next controller that the device has. */
export async function addPlayer(room: RoomContext, pad?: Pad): Promise<void> {
  const choices = admitPlayer(sofaOf(room), pad);
  const slot = choices.at(-1)?.slot;
  if (slot === undefined) return showToast(t.full());
  choose(...choices);
  arriving.add(slot);
  await room.client.request('addPlayer', { slot, name: savedNames()[slot] }).then(
    () => {
      setTimeout(() => arriving.delete(slot), ARRIVAL_MS);
      if (!isBetweenMatches(room.info.phase)) showToast(t.joinedLate());
    },
    (error: Error) => {
      arriving.delete(slot);
      showToast(error);
    },
  );
}

export function removePlayer(room: RoomContext, slot: number): void {
  choose(...releasePlayer(sofaOf(room), slot));
  arriving.delete(slot);
  room.send('removePlayer', { slot });
}

/** The name is remembered for whoever has that slot in the next room. */
export async function renamePlayer({ client }: RoomContext, slot: number, typed: string): Promise<void> {
  const name = String(await client.request('namePlayer', { slot, name: typed }));
  if (slot === 0) savedName.value = name;
  else browserStore.write('localNames', { ...savedNames(), [slot]: name });
}
