import { useEffect, useMemo } from 'preact/hooks';
import type { Format } from '../../../shared/formats/format.ts';
import { FORMATS } from '../../../shared/formats/index.ts';
import type { Game } from '../../../shared/match/game.ts';
import type { Ruleset } from '../../../shared/match/ruleset.ts';
import { seatsInWorld } from '../../../shared/protocol/match-info.ts';
import type { JoinOptions, MessageType, Payload } from '../../../shared/protocol/requests.ts';
import { isBetweenMatches } from '../../../shared/protocol/room.ts';
import type { RoomInfo } from '../../../shared/protocol/state.ts';
import { cardOf } from '../../games/index.ts';
import { loadedGames } from '../../games/loader.ts';
import type { Card } from '../../kit/view.ts';
import { RoomClient } from '../../net/room-client.ts';
import { matchTitle } from '../../ui/format.ts';
import { showToast } from '../../ui/Toast.tsx';

/** One of the people at this device who has a seat or is in the queue. Indices are −1 where they have none. */
export interface LocalPlayer {
  slot: number;
  name: string;
  seat: number;
  queued: number;
  /** In the live world of a match that is not over. */
  isUp: boolean;
}

/** A room, and this tab's place in it. Indices are −1 where it has none. */
export interface RoomContext {
  client: RoomClient;
  info: RoomInfo;
  game: Game;
  /** Those of the current or last match, or in the lobby of the next. */
  ruleset: Ruleset;
  format: Format;
  card: Card;
  title: string;
  sessionId: string;
  /** By slot. Most devices have one, and a spectator's has none. */
  players: LocalPlayer[];
  /** A big screen holds no seat of its own, but people may play at it. */
  isScreen: boolean;
  /** The device's first seat, and if it has none its first place in the queue. */
  seat: number;
  queued: number;
  /** A seat held in the current or last match: the first that is in the live world, if any is. */
  entrant: number;
  isHost: boolean;
  /** In a match that is not over, and, for `isUp`, in its live world. */
  isPlaying: boolean;
  isUp: boolean;
  /** Sends a message. A refusal is shown to the player. */
  send<T extends MessageType>(type: T, payload?: Payload<T>): void;
}

/** Whether players here go by their names, as "you" could be anyone. */
export const isShared = ({ players, isScreen }: RoomContext): boolean =>
  isScreen || players.some(({ slot }) => slot > 0);

/** A word for someone who has a seat and is not there. */
export function absenceOf({ seats }: RoomInfo, sessionId: string): 'Reconnecting' | 'Away' | undefined {
  const seat = sessionId ? seats.find((each) => each.sessionId === sessionId) : undefined;
  if (!seat) return undefined;
  return !seat.connected ? 'Reconnecting' : seat.away ? 'Away' : undefined;
}

/** A connection's seats in the current or last match, by slot. */
export const entrantsAt = ({ match: { entrants } }: RoomInfo, sessionId: string): number[] =>
  [...entrants.keys()]
    .filter((seat) => entrants[seat].sessionId === sessionId)
    .sort((a, b) => entrants[a].slot - entrants[b].slot);

/** Whether the players at this device were against each other, so that the result is no one person's. */
export const playedEachOther = ({ info, format, sessionId }: RoomContext): boolean =>
  format.scoring === 'contest' && entrantsAt(info, sessionId).length > 1;

function playersOf(info: RoomInfo, sessionId: string, up: number[]): LocalPlayer[] {
  const seated = info.seats.map((place, seat) => ({ place, seat, queued: -1 }));
  const queueing = info.queue.map((place, queued) => ({ place, seat: -1, queued }));
  return [...seated, ...queueing]
    .filter(({ place }) => place.sessionId === sessionId)
    .map(({ place: { slot, name }, seat, queued }) => ({ slot, name, seat, queued, isUp: up.includes(seat) }))
    .sort((a, b) => a.slot - b.slot);
}

function contextOf(client: RoomClient): RoomContext | undefined {
  const [info, sessionId] = [client.info.value, client.sessionId.value];
  const game = loadedGames.find(({ id }) => id === info?.game);
  const card = game && cardOf(game.id);
  if (!info || !game?.rules[info.match.rules] || !card || client.ending.value) return undefined;
  const find = (list: { sessionId: string }[]): number => list.findIndex((each) => each.sessionId === sessionId);
  const up = isBetweenMatches(info.phase)
    ? []
    : seatsInWorld(info).filter((each) => info.match.entrants[each]?.sessionId === sessionId);
  const [seat, entrant] = [find(info.seats), up[0] ?? entrantsAt(info, sessionId)[0] ?? -1];
  const isPlaying = entrant >= 0 && !isBetweenMatches(info.phase);
  return {
    ...{ client, info, game, card, sessionId, seat, entrant, isPlaying },
    ruleset: game.rules[info.match.rules],
    format: FORMATS[info.mode],
    title: matchTitle(game, info.daily ? 'Daily challenge' : FORMATS[info.mode].title, info.match.rules),
    players: playersOf(info, sessionId, up),
    isScreen: client.options.screen === true,
    queued: seat < 0 ? find(info.queue) : -1,
    isHost: info.host === sessionId,
    isUp: up.length > 0,
    send: (type, payload) => void client.request(type, payload).catch(showToast),
  };
}

/** Stays in a room for as long as the component lives. */
export function useRoom(code: string, options: () => JoinOptions): { client: RoomClient; room?: RoomContext } {
  const client = useMemo(() => new RoomClient(code, options()), [code]);
  // Going back by accident in the middle of a match should not forfeit it.
  useEffect(() => () => client.end(!contextOf(client)?.isPlaying), [client]);
  return { client, room: contextOf(client) };
}
