import '../party.css';
import './guest.css';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { NotInRoom } from '../../../features/joining/NotInRoom.tsx';
import { Chat } from '../../../features/people/Chat.tsx';
import { NameBox } from '../../../features/people/NameBox.tsx';
import { useNotices } from '../../../features/people/notices.ts';
import { PeoplePanel } from '../../../features/people/PeoplePanel.tsx';
import { navigate, type PageProps } from '../../../net/router.ts';
import { keepOrganiserKey } from '../../../storage/keys.ts';
import { savedName } from '../../../storage/preferences.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { useShortcuts, useTitle, useWakeLock } from '../../../ui/hooks.ts';
import { type PartyContext, useParty } from '../context.ts';
import { OrganiserControls } from '../Organiser.tsx';
import { GuestFinal } from './GuestFinal.tsx';
import { GuestPlay } from './GuestPlay.tsx';
import { GuestPodium, GuestStandings, Watching, Welcome } from './GuestSheets.tsx';

function PartyMenu({ party, onClose }: { party: PartyContext; onClose(): void }): JSX.Element {
  const { client, info, me } = party;
  const [people, setPeople] = useState(false);
  return (
    <Dialog title="Party" onClose={onClose}>
      {me.organiser ? (
        <OrganiserControls party={party} />
      ) : (
        <button type="button" onClick={() => setPeople(true)}>
          People
        </button>
      )}
      {!info.madeUpNames && <NameBox people={client.people} />}
      {info.chat && <Chat people={client.people} enabled isHost={me.organiser} />}
      <a class="button" href="./">
        Leave
      </a>
      {people && <PeoplePanel people={client.people} isHost={false} onClose={() => setPeople(false)} />}
    </Dialog>
  );
}

function AtParty({ party }: { party: PartyContext }): JSX.Element {
  const { client, info, me } = party;
  const [menu, setMenu] = useState(false);
  const [welcomed, setWelcomed] = useState(false);
  // The party does not take the name box from someone who is typing, or who came late and has never had a name.
  const [naming, setNaming] = useState(info.stage !== 'lobby' && !savedName.peek());
  const tools = <IconButton icon="menu" label="Menu (Esc)" onClick={() => setMenu(true)} />;
  const props = { party, tools };
  useTitle('Party');
  useNotices(client.people);
  useWakeLock(info.stage !== 'podium');
  useShortcuts({ escape: () => setMenu(true) });

  function page(): JSX.Element {
    if (me.guestId === 0) return <Watching {...props} />;
    if (!welcomed && (info.stage === 'lobby' || (naming && !info.madeUpNames)))
      return <Welcome {...props} onEditing={setNaming} onDone={() => setWelcomed(true)} />;
    if (info.stage === 'standings') return <GuestStandings {...props} />;
    if (info.stage === 'final') return <GuestFinal {...props} />;
    return info.stage === 'podium' ? <GuestPodium {...props} /> : <GuestPlay {...props} />;
  }
  return (
    <>
      {page()}
      {menu && <PartyMenu party={party} onClose={() => setMenu(false)} />}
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
