// The players at this device, and what each plays with. The server knows who they are; controllers stay in the tab.
import { signal } from '@preact/signals';
import { range } from '../../../shared/core/maths.ts';
import { MAX_LOCAL_PLAYERS } from '../../../shared/protocol/inputs.ts';
import { isBetweenMatches } from '../../../shared/protocol/room.ts';
import type { RoomContext } from '../../context/room.ts';
import {
  assignSources,
  type Choice,
  type Controller,
  isPad,
  type Pad,
  type Source,
} from '../../controls/controllers.ts';
import { readEachGamepad } from '../../controls/gamepad.ts';
import { touching } from '../../field/TouchPad.tsx';
import type { LocalPlayer } from '../../model/room/room.ts';
import { readStored, savedName, writeStored } from '../../storage/preferences.ts';
import { showToast } from '../../ui/Toast.tsx';

/** A patch that shows a new player comes within this long of the answer. */
const ARRIVAL_MS = 1000;

/** By slot. They outlast a reload. */
const chosen = signal(readStored<Record<number, Controller | undefined>>('controllers', {}, 'sessionStorage'));
/** In turns, whoever is up plays with any controller. */
export const passing = signal(readStored('passing', false, 'sessionStorage'));
/** Slots that have been asked for, and that the state may not show yet. */
const arriving = new Set<number>();

export const connectedPads = signal<readonly Pad[]>([]);

export const lacksPad = (source?: Source): boolean => isPad(source) && !connectedPads.value.includes(source);

export function choose(slot: number, controller?: Controller): void {
  if (chosen.peek()[slot] === controller) return;
  chosen.value = { ...chosen.peek(), [slot]: controller };
  writeStored('controllers', chosen.peek(), 'sessionStorage');
}

export function setPassing(on: boolean): void {
  passing.value = on;
  writeStored('passing', on, 'sessionStorage');
}

export const choiceOf = ({ slot }: { slot: number }): Choice => ({ slot, controller: chosen.value[slot] });

export function everyoneAt({ players }: RoomContext): Choice[] {
  return [...new Set([...players.map(({ slot }) => slot), ...arriving])].map((slot) => choiceOf({ slot }));
}

/** What the device has without a gamepad, in the order that it is given out. */
export const builtInControllers = (): Controller[] => (touching.value ? ['touch'] : ['wasd', 'arrows', 'mouse']);

/** Those whom the controllers steer just now: in a match whoever is in its live world, and else the seated. */
export const activePlayers = ({ players, isPlaying }: RoomContext): LocalPlayer[] =>
  players.filter(({ seat, isUp }) => (isPlaying ? isUp : seat >= 0));

/** By slot. Of two at a touch screen, the later seat has the far end, which is the top of a duel. */
export function sourcesAt(room: RoomContext): Map<number, Source> {
  const bySeat = activePlayers(room).sort((a, b) => a.seat - b.seat);
  return assignSources(bySeat.map(choiceOf), everyoneAt(room), builtInControllers());
}

/** Those who should be steering and cannot: their gamepad has gone, or the device has run out of controllers. */
export function withoutControls(room: RoomContext): LocalPlayer[] {
  const sources = sourcesAt(room);
  return activePlayers(room).filter(({ slot }) =>
    sources.has(slot) ? lacksPad(sources.get(slot)) : !room.format.worldPerSeat,
  );
}

/** The seats of two who share a touch screen: the near one, and the far one. */
export function seatsAtEnds(room: RoomContext): [number, number] {
  const sources = sourcesAt(room);
  const seatWith = (source: Source): number => room.players.find(({ slot }) => sources.get(slot) === source)?.seat ?? 0;
  return [seatWith('touch'), seatWith('farTouch')];
}

/** Whether whoever is up plays with any controller: by choice, or as they have none of their own. */
export const passesRound = (room: RoomContext): boolean =>
  room.isUp &&
  room.format.worldPerSeat &&
  (passing.value || !choiceOf(activePlayers(room)[0] ?? { slot: 0 }).controller);

const savedNames = (): Record<number, string> => readStored('localNames', {});

/** Seats another player here, or queues them. Without a `controller` they get the next that the device has. */
export async function addPlayer(room: RoomContext, controller?: Controller): Promise<void> {
  const everyone = everyoneAt(room);
  // Slot 0 is the member, and a big screen is nobody.
  const free = range(MAX_LOCAL_PLAYERS).filter(
    (slot) => (slot > 0 || !(room.device === 'screen')) && everyone.every((other) => other.slot !== slot),
  );
  // Someone who comes back with the same gamepad is the same person.
  const slot = free.find((each) => isPad(controller) && chosen.peek()[each] === controller) ?? free[0];
  if (slot === undefined) return showToast('This device has all the players that it can take.');
  const builtIn = builtInControllers();
  const [first] = everyone;
  // Someone alone plays with everything, and now needs one thing to call their own.
  if (
    everyone.length === 1 &&
    !(room.device === 'screen') &&
    !(isPad(first.controller) && readEachGamepad().has(first.controller))
  )
    choose(first.slot, builtIn[0]);
  const taken = everyoneAt(room).map((other) => other.controller);
  choose(slot, controller ?? builtIn.find((each) => each === 'touch' || !taken.includes(each)));
  arriving.add(slot);
  await room.client.request('addPlayer', { slot, name: savedNames()[slot] }).then(
    () => {
      setTimeout(() => arriving.delete(slot), ARRIVAL_MS);
      if (!isBetweenMatches(room.info.phase))
        showToast('Another player has joined, and is waiting for the next match.');
    },
    (error: Error) => {
      arriving.delete(slot);
      showToast(error);
    },
  );
}

export function removePlayer(room: RoomContext, player: LocalPlayer): void {
  const { controller } = choiceOf(player);
  const others = everyoneAt(room).filter(({ slot }) => slot !== player.slot);
  // Or its next press would bring back a player whom nobody meant to add.
  if (isPad(controller) && others.length === 1 && !isPad(others[0].controller)) choose(others[0].slot, controller);
  arriving.delete(player.slot);
  room.send('removePlayer', { slot: player.slot });
}

/** The name is remembered for whoever has that slot in the next room. */
export async function renamePlayer({ client }: RoomContext, slot: number, typed: string): Promise<void> {
  const name = String(await client.request('namePlayer', { slot, name: typed }));
  if (slot === 0) savedName.value = name;
  else writeStored('localNames', { ...savedNames(), [slot]: name });
}
