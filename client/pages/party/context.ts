import { useEffect, useMemo } from 'preact/hooks';
import type { Game } from '../../../shared/match/game.ts';
import { FINAL_GAME, type Standing } from '../../../shared/protocol/party.ts';
import type { PartyMessageType, PartyPayload } from '../../../shared/protocol/party-requests.ts';
import type { PartyInfo } from '../../../shared/protocol/party-state.ts';
import type { JoinOptions } from '../../../shared/protocol/requests.ts';
import { cardOf } from '../../games/index.ts';
import { loadedGames, loadGame } from '../../games/loader.ts';
import { loadField } from '../../kit/field-loader.ts';
import type { Card } from '../../kit/view.ts';
import { PartyClient } from '../../net/party-client.ts';
import { navigate, route } from '../../net/router.ts';
import { keysFor, organiserKeyFor } from '../../storage/keys.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { showToast } from '../../ui/Toast.tsx';
import { keepResults } from './EarlierParties.tsx';

/** A party, and this tab's place in it. */
export interface PartyContext {
  client: PartyClient;
  info: PartyInfo;
  me: Standing;
  /** The game of this stage, and its rules once it can be drawn. */
  card: Card;
  game?: Game;
  /** The game that comes after this heat's, which may be the final's. */
  next?: Card;
  /** Sends a message. A refusal is shown. */
  send<T extends PartyMessageType>(type: T, payload?: PartyPayload<T>): void;
}

function useGame(card: Card | undefined): Game | undefined {
  const { value: loaded } = useLoaded(() => card && Promise.all([loadField(), loadGame(card)]), [card]);
  return loaded && loadedGames.find(({ id }) => id === card?.id);
}

/** Stays at a party for as long as the component lives. Each game is fetched while the one before it is played. */
export function useParty(code: string, options: JoinOptions): { client: PartyClient; party?: PartyContext } {
  const client = useMemo(
    () => new PartyClient(code, { ...keysFor(code), organiserKey: organiserKeyFor(code), ...options }),
    [code],
  );
  useEffect(() => () => client.end(true), [client]);
  const [info, me] = [client.info.value, client.standing.value];
  const card = info && cardOf(info.stage === 'final' ? FINAL_GAME : info.game);
  const next = info && cardOf(info.games[info.heat] ?? (info.final ? FINAL_GAME : ''));
  const game = useGame(card);
  useGame(game && next);
  useEffect(() => {
    if (info?.resultsId && me?.organiser) keepResults(info.resultsId, me.of);
  }, [info?.resultsId, me?.organiser]);
  // In place of this page, or Back would only lead on again.
  useEffect(() => {
    if (info?.nextCode) navigate(route.peek().path.replace(/^r\/[^/]+/, `r/${info.nextCode}`), { replace: true });
  }, [info?.nextCode]);
  if (!info || !me || !card || client.ending.value) return { client };
  const send: PartyContext['send'] = (type, payload) => void client.request(type, payload).catch(showToast);
  return { client, party: { client, info, me, card, game, next, send } };
}

/** What is left of a heat to play, not counting its countdown, and the count while that runs. */
export const heatClock = ({ secondsLeft, heatSeconds }: PartyInfo): { left: number; count: number } => ({
  left: Math.min(secondsLeft, heatSeconds),
  count: Math.max(0, secondsLeft - heatSeconds),
});
