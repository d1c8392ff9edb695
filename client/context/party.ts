// Joins a party's socket to its model, for the pages that show it.
import { useEffect, useMemo } from 'preact/hooks';
import type { Size } from '../../shared/core/maths.ts';
import type { Game } from '../../shared/match/game.ts';
import { FIELD_1 } from '../../shared/match/ruleset.ts';
import type { PartyMessageType, PartyPayload } from '../../shared/protocol/party-requests.ts';
import type { JoinOptions } from '../../shared/protocol/requests.ts';
import { cardOf, withGuardedView } from '../games/index.ts';
import { card as raid } from '../games/invaders/raid/card.ts';
import { loadedGames, loadGame } from '../games/loader.ts';
import { loadField } from '../kit/field-loader.ts';
import type { Card } from '../kit/view.ts';
import { gameOf, isGuest, type Party, upNext } from '../model/party/party.ts';
import { PartyClient } from '../net/party-client.ts';
import { navigate, route } from '../net/router.ts';
import { keepOrganiserKey, keysFor, organiserKeyFor } from '../storage/keys.ts';
import { noteParty } from '../storage/parties.ts';
import { useLoaded } from '../ui/loading.ts';
import { showToast } from '../ui/Toast.tsx';

export interface PartyContext extends Party {
  client: PartyClient;
  /** The game of this stage, and its rules once it can be drawn. */
  card: Card;
  game?: Game;
  /** A heat's. Until its game has loaded, any shape will do for the progress bar. */
  field: Size;
  /** The game that comes after this heat's, which may be the final's. */
  next?: Card;
  /** Sends a message. A refusal is shown. */
  send<T extends PartyMessageType>(type: T, payload?: PartyPayload<T>): void;
}

export interface PartyProps {
  party: PartyContext;
}

const raidCard = withGuardedView(raid);
const cardFor = (id = ''): Card | undefined => (id === raidCard.id ? raidCard : cardOf(id));

function useGame(card: Card | undefined): Game | undefined {
  const { value: loaded } = useLoaded(() => card && Promise.all([loadField(), loadGame(card)]), [card]);
  return loaded && loadedGames.find(({ id }) => id === card?.id);
}

function keepInRecord({ info: { resultsId: id }, me: { organiser, place, points, of: players } }: Party): void {
  if (id && place > 0) noteParty({ id, players, place, points });
  else if (id && organiser) noteParty({ id, players });
}

/** Goes on to the organiser's new party in the same role, and in place of this page, or Back would only lead on again. */
function followOn(party: Party, { options: { organiserKey } }: PartyClient): void {
  const { nextCode } = party.info;
  if (!nextCode) return;
  if (organiserKey && !organiserKeyFor(nextCode)) keepOrganiserKey(nextCode, organiserKey);
  const page = isGuest(party) ? '' : route.peek().path.replace(/^r\/[^/]+/, '');
  navigate(`r/${nextCode}${page}`, { replace: true });
}

/** Stays at a party for as long as the component lives. Each game is fetched while the one before it is played. */
export function useParty(code: string, options: JoinOptions): { client: PartyClient; party?: PartyContext } {
  const client = useMemo(
    () => new PartyClient(code, { ...keysFor(code), organiserKey: organiserKeyFor(code), ...options }),
    [code],
  );
  useEffect(() => () => client.end(true), [client]);
  const [info, me] = [client.info.value, client.standing.value];
  const party = info && me && { info, me };
  const card = party && cardFor(gameOf(party));
  const next = party && cardFor(upNext(party).game);
  const game = useGame(card);
  useGame(game && next);
  useEffect(() => party && keepInRecord(party), [info?.resultsId, me]);
  useEffect(() => party && followOn(party, client), [info?.nextCode, me === undefined]);
  if (!party || !card || client.ending.value) return { client };
  const send: PartyContext['send'] = (type, payload) => void client.request(type, payload).catch(showToast);
  const field = game?.rules[party.info.rules]?.field ?? FIELD_1;
  return { client, party: { ...party, client, card, game, field, next, send } };
}
