// What a gamepad does besides steering: it finds its player, starts and pauses, and is missed when it goes.
import { useEffect, useMemo } from 'preact/hooks';
import { seatRange } from '../../../shared/match/modes.ts';
import { isRunning } from '../../../shared/protocol/room.ts';
import type { RoomContext } from '../../context/room.ts';
import { type Choice, isPad, type Pad, padAt } from '../../controls/controllers.ts';
import type { Device } from '../../controls/device.ts';
import { useLatest } from '../../ui/hooks.ts';
import { ARROWS } from '../../ui/navigation/pad-keys.ts';
import { useReservedPads } from '../../ui/navigation/reserved-pads.ts';
import { showToast } from '../../ui/Toast.tsx';
import { addPlayer, choose, connectedPads, everyoneAt, lacksPad, sourcesAt, withoutControls } from './roster.ts';

/** Shorter than any press. */
const POLL_MS = 30;

function hasSeatForAnother({ info, ruleset, isHost, isPlaying }: RoomContext): boolean {
  if (isPlaying || info.locked) return false;
  const most = seatRange(ruleset, info.mode)?.maxSeats ?? 0;
  return info.seats.some(({ name }) => !name) || (isHost && info.seats.length < most);
}

/** Whose a gamepad is, or would be if it were pressed: one of the players', a new player's, or nobody's. */
export function ownerOfPad(room: RoomContext, pad: Pad): Choice | 'newcomer' | undefined {
  const everyone = everyoneAt(room);
  const owner =
    everyone.find(({ controller }) => controller === pad) ??
    everyone.find(({ controller }) => lacksPad(controller)) ??
    everyone.find(({ slot, controller }) => !controller || withoutControls(room).some((each) => each.slot === slot));
  if (owner || room.device === 'screen') return owner ?? 'newcomer';
  if (everyone.length === 0) return undefined;
  // With no seat for a second player, someone alone has only swapped their keys for a pad.
  const [first] = everyone;
  return everyone.length === 1 && !isPad(first.controller) && !hasSeatForAnother(room) ? first : 'newcomer';
}

/** Pauses for each player whose pad has gone, as soon as the match needs them. */
function pauseForUnplugged(room: RoomContext, unplugged: Set<Pad>): void {
  // Someone alone who puts their pad away between matches has the keys.
  if (!room.isPlaying && !room.isShared) unplugged.clear();
  if (unplugged.size === 0 || !room.isPlaying || !isRunning(room.info.phase)) return;
  for (const [slot, source] of sourcesAt(room)) {
    if (!isPad(source) || !unplugged.delete(source)) continue;
    const name = room.players.find((player) => player.slot === slot)?.name;
    room.client
      .request('unplugged', { slot })
      .catch(({ message }: Error) => showToast(`\u2068${name}\u2069’s gamepad is unplugged. ${message}`));
  }
}

/** `start` is what the Start button does just now. `onPoll` is called after each look at the pads. */
export function useGamepads(room: RoomContext, device: Device, start: (() => void) | false, onPoll: () => void): void {
  const latest = useLatest({ room, start, onPoll });
  // Until a pad plays at a big screen, one that moves the focus only works the menus. Start or Add player seats it.
  const remotes = useMemo(() => new Set<Pad>(), []);
  if (everyoneAt(room).some(({ controller }) => isPad(controller))) remotes.clear();
  // The first player who has a pad works the menus. The others can then be tried without pressing anything.
  useReservedPads((index, key) => {
    const owner = ownerOfPad(room, padAt(index));
    const first = everyoneAt(room).find(({ controller }) => isPad(controller));
    if (room.device === 'screen' && !first && ARROWS[key]) remotes.add(padAt(index));
    if (remotes.has(padAt(index))) return false;
    return owner === 'newcomer' || (first !== undefined && owner?.slot !== first.slot);
  });
  useEffect(() => {
    let before = device.poll();
    const unplugged = new Set<Pad>();
    connectedPads.value = [...before.keys()];

    function press(pad: Pad, isStart: boolean): void {
      const { room, start } = latest.current;
      const owner = ownerOfPad(room, pad);
      if (owner === 'newcomer') return void addPlayer(room, pad);
      if (owner) choose(owner.slot, pad);
      if (isStart && start) start();
    }

    function poll(): void {
      if (document.hidden) return;
      const pads = device.poll();
      if (String([...pads.keys()]) !== String(connectedPads.peek())) connectedPads.value = [...pads.keys()];
      for (const pad of before.keys()) if (!pads.has(pad)) unplugged.add(pad);
      for (const [pad, { fire, start }] of pads) {
        const was = before.get(pad);
        unplugged.delete(pad);
        if (start && !was?.start) press(pad, true);
        else if (fire && !was?.fire && !remotes.has(pad)) press(pad, false);
      }
      before = pads;
      pauseForUnplugged(latest.current.room, unplugged);
      latest.current.onPoll();
    }

    const timer = setInterval(poll, POLL_MS);
    return () => clearInterval(timer);
  }, [device, latest]);
}
