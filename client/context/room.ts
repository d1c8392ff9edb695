// Joins a room's socket to its model, for the pages and features that show it.
import { useEffect, useMemo } from 'preact/hooks';
import { latestRules } from '../../shared/match/game.ts';
import type { JoinOptions, MessageType, Payload } from '../../shared/protocol/requests.ts';
import { cardOf } from '../games/index.ts';
import { loadedGames, viewOf } from '../games/loader.ts';
import type { Card } from '../kit/view.ts';
import { type Command, type LastWorld, type Room, roomOf } from '../model/room/room.ts';
import type { Step } from '../model/room/steps.ts';
import { startsAtOnce } from '../net/open.ts';
import { RoomClient } from '../net/room-client.ts';
import { route } from '../net/router.ts';
import { speed } from '../storage/preferences.ts';
import { showToast } from '../ui/Toast.tsx';
import { joined, modeTitle, rulesLabels } from '../ui/titles.ts';

export interface RoomContext extends Room {
  client: RoomClient;
  card: Card;
  /** Such as "Versus · Rules 1", and the same after the game's name. */
  modeTitle: string;
  title: string;
  /** Sends a message. A refusal is shown to the player. */
  send<T extends MessageType>(type: T, payload?: Payload<T>): void;
  /** Sends each of a step's commands once the last has been taken. */
  take(step: Pick<Step, 'commands' | 'thenReady'>): void;
}

export interface RoomProps {
  room: RoomContext;
}

function lastWorldOf(client: RoomClient, card: Card): LastWorld | undefined {
  const latest = client.latestWorld();
  return latest && { ticks: latest.world.tick, decider: viewOf(card)?.decider?.(latest.world, latest.params) };
}

async function sendAll(client: RoomClient, commands: Command[]): Promise<void> {
  for (const { type, payload } of commands) await client.request(type, payload);
}

function contextOf(client: RoomClient): RoomContext | undefined {
  const info = client.info.value;
  const game = loadedGames.find(({ id }) => id === info?.game);
  const card = game && cardOf(game.id, info?.mode);
  if (!info || !game?.rules[info.match.rules] || !card || client.ending.value) return undefined;
  const { screen, pad, organiserKey } = client.options;
  const room = roomOf({
    ...{ info, game },
    sessionId: client.sessionId.value,
    profile: client.people.profile.value,
    device: screen ? 'screen' : pad ? 'pad' : 'page',
    organiser: organiserKey !== undefined,
    quickPlay: route.value.query.has('quick'),
    loading: client.loading,
    lastWorld: info.phase === 'results' ? lastWorldOf(client, card) : undefined,
  });
  const mode = joined(modeTitle(info.mode, info.daily), rulesLabels(info.match.rules, latestRules(game)));
  return {
    ...{ ...room, client, card },
    modeTitle: mode,
    title: joined(card.text.title(), mode),
    send: (type, payload) => void client.request(type, payload).catch(showToast),
    take({ commands, thenReady }) {
      if (thenReady) startsAtOnce.add(client.code);
      sendAll(client, commands).catch(showToast);
    },
  };
}

/** Stays in a room for as long as the component lives. */
export function useRoom(code: string, options = (): JoinOptions => ({})): { client: RoomClient; room?: RoomContext } {
  const client = useMemo(() => new RoomClient(code, options()), [code]);
  // Going back by accident in the middle of a match should not forfeit it.
  useEffect(() => () => client.end(!contextOf(client)?.isPlaying), [client]);
  useEffect(() => speed.subscribe((percent) => client.setSpeed(percent)), [client]);
  return { client, room: contextOf(client) };
}
