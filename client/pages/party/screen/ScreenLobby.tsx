import type { JSX } from 'preact';
import partyText from '#text/party';
import t from '#text/party-screen';
import type { PartySummary } from '../../../../shared/protocol/party.ts';
import type { PartyProps } from '../../../context/party.ts';
import { JoinCard } from '../../../features/big-screen/JoinCard.tsx';
import { cardOf } from '../../../games/index.ts';
import { api } from '../../../net/site.ts';
import { organisedCodes } from '../../../storage/keys.ts';
import { LinkButton } from '../../../ui/Button.tsx';
import { GameTitle } from '../../../ui/GameTitle.tsx';
import { Actions } from '../../../ui/Layout.tsx';
import { useLoaded } from '../../../ui/loading.ts';
import { Name } from '../../../ui/Name.tsx';
import { Pixels } from '../../../ui/Pixels.tsx';
import { Evening, guestTint } from '../Leaders.tsx';
import { TeamSizes } from '../TeamChoice.tsx';
import { Columns } from './Columns.tsx';
import s from './ScreenLobby.module.css';

/** Each that has closed counts as a wrong code. */
const PARTIES_LOOKED_UP = 3;
/** Past these, names are smaller, and games are only pictures, as they are under a running total. */
const LARGE_NAMES = 12;
const NAMED_GAMES = 4;

async function unfinishedParty(except: string): Promise<PartySummary | undefined> {
  const codes = organisedCodes().filter((code) => code !== except);
  const parties = await Promise.all(
    codes.slice(-PARTIES_LOOKED_UP).map((code) => api<PartySummary>(`api/parties/${code}`).catch(() => undefined)),
  );
  return parties.findLast((party) => party && party.guests > 0 && party.stage !== 'podium');
}

/** For an organiser who lost the big screen's tab, and chose "Host a party" again while the guests wait in the first. */
function WayBack({ from }: { from: string }): JSX.Element | null {
  const { value: party } = useLoaded(() => unfinishedParty(from), [from]);
  return party ? <LinkButton href={`r/${party.code}/tv`}>{t.lobby.back({ count: party.guests })}</LinkButton> : null;
}

export function ScreenLobby({ party }: PartyProps): JSX.Element {
  const { client, info, me } = party;
  const newestFirst = info.arrivals.toSorted((a, b) => b.guestId - a.guestId);
  const cards = info.games.flatMap((id) => cardOf(id) ?? []);
  return (
    <Columns class={s.lobby}>
      <JoinCard code={client.code} locked={info.locked} />
      <section class={s.crowd}>
        <h2>{info.guests > 0 ? partyText.players({ count: info.guests }) : t.lobby.empty()}</h2>
        {me.organiser && info.guests === 0 && <WayBack from={client.code} />}
        <TeamSizes party={party} />
        <ul
          class={s.arrivals}
          aria-label={t.lobby.players()}
          data-teams={info.teams > 0}
          data-many={info.guests > LARGE_NAMES}
        >
          {newestFirst.map(({ guestId, name, bot, team }) => (
            <li key={guestId} style={guestTint({ guestId, team })}>
              <Name name={name} bot={bot} team={team} />
            </li>
          ))}
        </ul>
        <Evening party={party} />
        <Actions>
          {cards.map((card, index) =>
            cards.length > NAMED_GAMES || info.evening.length > 0 ? (
              <Pixels key={index} art={card.emblem} colour={card.colour} />
            ) : (
              <GameTitle key={index} card={card} />
            ),
          )}
        </Actions>
      </section>
    </Columns>
  );
}
