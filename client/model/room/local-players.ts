// What does each of the players at this device play with, and whose is a gamepad that has just been pressed?
import { type Controller, isPad, type Pad, padAt, type Source } from '../../../shared/core/controller.ts';
import { range } from '../../../shared/core/maths.ts';
import { modesOf, seatRange } from '../../../shared/match/modes.ts';
import type { RoomMode } from '../../../shared/match/setup.ts';
import { MAX_LOCAL_PLAYERS } from '../../../shared/protocol/inputs.ts';
import { assignSources, type Choice } from '../controllers.ts';
import { hasFreeSeat, type LocalPlayer, type Room } from './room.ts';

/** A room, and what only the device knows: the server has its players' names, but not their controllers. */
export interface Sofa extends Room {
  /** By slot. */
  chosen: Record<number, Controller | undefined>;
  /** Slots that have been asked for, and that the state may not show yet. */
  arriving: number[];
  pads: readonly Pad[];
  touch: boolean;
  /** In turns, whoever is up plays with any controller. */
  passing: boolean;
}

export const lacksPad = ({ pads }: Sofa, source?: Source): boolean => isPad(source) && !pads.includes(source);

export function everyoneAt({ players, arriving, chosen }: Sofa): Choice[] {
  const slots = new Set([...players.map(({ slot }) => slot), ...arriving]);
  return [...slots].map((slot) => ({ slot, controller: chosen[slot] }));
}

/** What the device has without a gamepad, in the order that it is given out. */
const builtIn = ({ touch }: Sofa): Controller[] => (touch ? ['touch'] : ['wasd', 'arrows', 'mouse']);

/** Those whom the controllers steer just now: in a match whoever is in its live world, and else the seated. */
export const activePlayers = ({ players, isPlaying }: Room): LocalPlayer[] =>
  players.filter(({ seat, isUp }) => (isPlaying ? isUp : seat >= 0));

/** By slot. Of two at a touch screen, the later seat has the far end, which is the top of a duel. */
export function sourcesAt(sofa: Sofa): Map<number, Source> {
  const bySeat = activePlayers(sofa).sort((a, b) => a.seat - b.seat);
  const choices = bySeat.map(({ slot }) => ({ slot, controller: sofa.chosen[slot] }));
  return assignSources(choices, everyoneAt(sofa), builtIn(sofa));
}

/** Those who should be steering and cannot: their gamepad has gone, or the device has run out of controllers. */
export function withoutControls(sofa: Sofa): LocalPlayer[] {
  const sources = sourcesAt(sofa);
  return activePlayers(sofa).filter(({ slot }) =>
    sources.has(slot) ? lacksPad(sofa, sources.get(slot)) : !sofa.format.worldPerSeat,
  );
}

/** Whether whoever is up plays with any controller: by choice, or as they have none of their own. */
export const passesRound = (sofa: Sofa): boolean =>
  sofa.isUp && sofa.format.worldPerSeat && (sofa.passing || !sofa.chosen[activePlayers(sofa)[0]?.slot ?? 0]);

/** What to tell a player that they steer with. */
export function controlsOf(sofa: Sofa, { slot, seat }: LocalPlayer): Source | 'nearTouch' | 'borrowed' | 'none' {
  const sources = sourcesAt(sofa);
  const source = sources.get(slot);
  if (sofa.format.worldPerSeat || seat < 0)
    return source === 'farTouch' ? 'touch' : (source ?? sofa.chosen[slot] ?? 'borrowed');
  return source === 'touch' && [...sources.values()].includes('farTouch') ? 'nearTouch' : (source ?? 'none');
}

/** All that anyone here could play with. */
export function controllersAt(sofa: Sofa): Controller[] {
  const inUse = everyoneAt(sofa).flatMap(({ controller }) => controller ?? []);
  return [...new Set([...builtIn(sofa), ...sofa.pads, ...inUse])];
}

/** The choices to make when a player takes a controller. Taking another player's swaps the two. */
export function takeController(sofa: Sofa, slot: number, controller: Controller): Choice[] {
  const owner = controller !== 'touch' && everyoneAt(sofa).find((other) => other.controller === controller);
  return [...(owner ? [{ slot: owner.slot, controller: sofa.chosen[slot] }] : []), { slot, controller }];
}

/** The choices to make for a new player, whose own comes last. There are none if the device is full. */
export function admitPlayer(sofa: Sofa, pad?: Pad): Choice[] {
  const everyone = everyoneAt(sofa);
  const isScreen = sofa.device === 'screen';
  // Slot 0 is the member, and a big screen is nobody.
  const free = range(MAX_LOCAL_PLAYERS).filter(
    (slot) => (slot > 0 || !isScreen) && everyone.every((other) => other.slot !== slot),
  );
  if (free.length === 0) return [];
  // Someone who comes back with the same gamepad is the same person.
  const slot = free.find((each) => pad && sofa.chosen[each] === pad) ?? free[0];
  // Someone alone plays with everything, and now needs one thing to call their own.
  const [first] = everyone;
  const settles = everyone.length === 1 && !isScreen && !sofa.pads.some((each) => each === first.controller);
  const others = settles ? [{ slot: first.slot, controller: builtIn(sofa)[0] }] : everyone;
  const spare = builtIn(sofa).find((each) => each === 'touch' || others.every(({ controller }) => controller !== each));
  return [...others, { slot, controller: pad ?? spare }];
}

/** The last one left inherits a gamepad, or its next press would bring back a player whom nobody meant to add. */
export function releasePlayer(sofa: Sofa, slot: number): Choice[] {
  const others = everyoneAt(sofa).filter((other) => other.slot !== slot);
  const controller = sofa.chosen[slot];
  const inherits = isPad(controller) && others.length === 1 && !isPad(others[0].controller);
  return inherits ? [{ slot: others[0].slot, controller }] : [];
}

function hasSeatForAnother(room: Room): boolean {
  const { info, ruleset, isHost, isPlaying } = room;
  if (isPlaying || info.locked) return false;
  const most = seatRange(ruleset, info.mode)?.maxSeats ?? 0;
  return hasFreeSeat(room) || (isHost && info.seats.length < most);
}

/** Whose a gamepad is, or would be if it were pressed: one of the players', a new player's, or nobody's. */
export function ownerOfPad(sofa: Sofa, pad: Pad): Choice | 'newcomer' | undefined {
  const everyone = everyoneAt(sofa);
  const owner =
    everyone.find(({ controller }) => controller === pad) ??
    everyone.find(({ controller }) => lacksPad(sofa, controller)) ??
    everyone.find(({ slot, controller }) => !controller || withoutControls(sofa).some((each) => each.slot === slot));
  if (owner || sofa.device === 'screen') return owner ?? 'newcomer';
  if (everyone.length === 0) return undefined;
  // With no seat for a second player, someone alone has only swapped their keys for a pad.
  const [first] = everyone;
  return everyone.length === 1 && !isPad(first.controller) && !hasSeatForAnother(sofa) ? first : 'newcomer';
}

/** The players who have chosen these gamepads. */
export const ownersOfPads = ({ players, chosen }: Sofa, numbers: number[]): { name: string; number: number }[] =>
  numbers.flatMap((number) =>
    players.filter(({ slot }) => chosen[slot] === padAt(number)).map(({ name }) => ({ name, number })),
  );

/** For a host whose own company does not fit the mode, as after Add player in solo: the modes that have a seat for each. */
export function modesForAll({ info, ruleset, players, isHost }: Room): RoomMode[] {
  const modes = modesOf(ruleset).flatMap(({ id, maxSeats }) => (maxSeats >= players.length ? id : []));
  return isHost && !info.cup.stage && !modes.includes(info.mode) ? modes : [];
}
