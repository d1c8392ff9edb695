// What a gamepad does besides steering: it finds its player, starts and pauses, and is missed when it goes.
import { useEffect, useMemo } from 'preact/hooks';
import t from '#text/local-players';
import { isPad, type Pad, padAt } from '../../../shared/core/controller.ts';
import { isRunning } from '../../../shared/protocol/room.ts';
import type { RoomContext } from '../../context/room.ts';
import { inSettings } from '../../controls/bindings.ts';
import type { Device } from '../../controls/device.ts';
import { gamepads } from '../../controls/gamepad-list.ts';
import { everyoneAt, ownerOfPad, ownersOfPads, sourcesAt } from '../../model/room/local-players.ts';
import { useLatest } from '../../ui/listeners.ts';
import { ARROWS } from '../../ui/navigation/pad-keys.ts';
import { useReservedPads } from '../../ui/navigation/reserved-pads.ts';
import { showToast } from '../../ui/Toast.tsx';
import { addPlayer, choose, connectedPads, doubt, sofaOf } from './roster.ts';

/** Shorter than any press. */
const POLL_MS = 30;

/** Pauses for each player whose pad has gone, as soon as the match needs them. */
function pauseForUnplugged(room: RoomContext, unplugged: Set<Pad>): void {
  // Someone alone who puts their pad away between matches has the keys.
  if (!room.isPlaying && !room.isShared) unplugged.clear();
  if (unplugged.size === 0 || !room.isPlaying || !isRunning(room.info.phase)) return;
  for (const [slot, source] of sourcesAt(sofaOf(room))) {
    if (!isPad(source) || !unplugged.delete(source)) continue;
    const name = room.players.find((player) => player.slot === slot)?.name ?? '';
    room.client
      .request('unplugged', { slot })
      .catch(({ message }: Error) => showToast(t.unplugged({ name, why: message })));
  }
}

/** Asks only if it is one of several players', and never in the middle of play. */
function followDoubt(room: RoomContext): void {
  const open = gamepads.doubt;
  const matters = open && ownersOfPads(sofaOf(room), open.among).length > 1;
  if (open && !matters) gamepads.identify(open.pad, open.pad);
  const asked = matters && !isRunning(room.info.phase) ? open : undefined;
  if (JSON.stringify(asked) !== JSON.stringify(doubt.peek())) doubt.value = asked;
}

/** `start` is what the Start button does just now. `onPoll` is called after each look at the pads. */
export function useGamepads(room: RoomContext, device: Device, start: (() => void) | false, onPoll: () => void): void {
  const latest = useLatest({ room, start, onPoll });
  // Until a pad plays at a big screen, one that moves the focus only works the menus. Start or Add player seats it.
  const remotes = useMemo(() => new Set<Pad>(), []);
  if (everyoneAt(sofaOf(room)).some(({ controller }) => isPad(controller))) remotes.clear();
  // The first player who has a pad works the menus. The others can then be tried without pressing anything.
  useReservedPads((index, key) => {
    if (doubt.peek()) return !doubt.peek()?.among.includes(index);
    const owner = ownerOfPad(sofaOf(room), padAt(index));
    const first = everyoneAt(sofaOf(room)).find(({ controller }) => isPad(controller));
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
      if (doubt.peek()) return;
      const owner = ownerOfPad(sofaOf(room), pad);
      if (owner === 'newcomer') return void addPlayer(room, pad);
      if (owner) choose({ slot: owner.slot, controller: pad });
      if (isStart && start && !inSettings.current) start();
    }

    function poll(): void {
      if (document.hidden) return;
      const pads = device.poll();
      followDoubt(latest.current.room);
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
    return () => {
      clearInterval(timer);
      doubt.value = undefined;
    };
  }, [device, latest]);
}
