import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import partyText from '#text/party';
import t from '#text/party-guest';
import { type PartyProps, useParty } from '../../../context/party.ts';
import { NotInRoom } from '../../../features/joining/NotInRoom.tsx';
import { useNotices } from '../../../features/people/notices.ts';
import { ConfirmRemoval } from '../../../features/people/Remove.tsx';
import { pageOf, welcomeOnArrival } from '../../../model/party/page.ts';
import { navigate, type PageProps } from '../../../net/router.ts';
import { keepOrganiserKey } from '../../../storage/keys.ts';
import { savedName } from '../../../storage/preferences.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { useShortcuts } from '../../../ui/listeners.ts';
import { useRevealed } from '../../../ui/Podium.tsx';
import { Spoken } from '../../../ui/Spoken.tsx';
import { useTitle, useWakeLock } from '../../../ui/tab.ts';
import { GuestArena } from './GuestArena.tsx';
import { GuestMenu } from './GuestMenu.tsx';
import { GuestPlay } from './GuestPlay.tsx';
import { GuestPodium, GuestStandings } from './GuestResults.tsx';
import { newsOf } from './news.ts';
import { Watching } from './Watching.tsx';
import { Welcome } from './Welcome.tsx';

const PAGES = {
  watching: Watching,
  welcome: Welcome,
  play: GuestPlay,
  standings: GuestStandings,
  arena: GuestArena,
  raid: GuestPlay,
  podium: GuestPodium,
};

/** Tells a screen reader of each stage and result, as a guest's page changes with no action of theirs. */
function PartyNews({ party }: PartyProps): JSX.Element {
  return <Spoken text={newsOf(party, useRevealed(party.info.stage === 'podium'))} />;
}

function AtParty({ party }: PartyProps): JSX.Element {
  const { client, info } = party;
  const [menu, setMenu] = useState(false);
  const [welcome, setWelcome] = useState(() => welcomeOnArrival(party, Boolean(savedName.peek())));
  const Page = PAGES[pageOf(party, welcome)];
  useTitle(partyText.stage.lobby());
  useNotices(client.people);
  useWakeLock(info.stage !== 'podium');
  useShortcuts({ escape: () => setMenu(true) });
  return (
    <>
      <Page
        party={party}
        tools={<IconButton icon="menu" label={t.menu.open()} onClick={() => setMenu(true)} />}
        onEditing={(editing) => setWelcome((was) => ({ ...was, namingSince: editing ? info.stretch : undefined }))}
        onDone={() => setWelcome({ done: true })}
      />
      <PartyNews party={party} />
      {menu && <GuestMenu party={party} onClose={() => setMenu(false)} />}
      {party.me.organiser && <ConfirmRemoval people={client.people} />}
    </>
  );
}

/** A party on a guest's own device. */
export function PartyPage({ id, watch }: PageProps): JSX.Element {
  useMemo(() => {
    const key = /^#organiser=(\w{16,64})$/.exec(location.hash)?.[1];
    if (key) keepOrganiserKey(id, key);
  }, [id]);
  const { client, party } = useParty(id, { watch, name: savedName.peek() });
  // The address bar is what people copy, so it loses the organiser's key, and whatever a chat app added.
  useEffect(() => navigate(`r/${id}${watch ? '/watch' : ''}`, { replace: true }), [id]);
  return party ? <AtParty party={party} /> : <NotInRoom client={client} />;
}
