import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useShortcuts } from '../../ui/hooks.ts';
import { useNotices } from '../people/notices.ts';
import { PeoplePanel } from '../people/PeoplePanel.tsx';
import { ConfirmRemoval } from '../people/Remove.tsx';
import type { RoomContext } from './context.ts';
import { Menu, usePauseIfAlone } from './Menu.tsx';

interface RoomDialogs {
  openMenu(): void;
  openPeople(): void;
  dialogs: JSX.Element;
}

/** What every page of a room has: the menu, the People list, and word of what happens to those at this device. */
export function useRoomDialogs(room: RoomContext): RoomDialogs {
  const { client, isHost } = room;
  const [menu, setMenu] = useState(false);
  const [people, setPeople] = useState(false);
  const [openMenu, openPeople] = [() => setMenu(true), () => setPeople(true)];
  useNotices(client.people);
  usePauseIfAlone(room, menu || people);
  useShortcuts({ escape: openMenu });
  const dialogs = (
    <>
      {menu && <Menu room={room} onClose={() => setMenu(false)} onPeople={openPeople} />}
      {people && (
        <PeoplePanel
          people={client.people}
          isHost={isHost}
          handOver={(sessionId) => client.request('host', { sessionId })}
          onClose={() => setPeople(false)}
        />
      )}
      {isHost && <ConfirmRemoval people={client.people} />}
    </>
  );
  return { openMenu, openPeople, dialogs };
}
