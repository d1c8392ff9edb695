import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { RoomContext } from '../../context/room.ts';
import { WhosePad } from '../../features/local-players/WhosePad.tsx';
import { useNotices } from '../../features/people/notices.ts';
import { PeoplePanel } from '../../features/people/PeoplePanel.tsx';
import { ConfirmRemoval } from '../../features/people/Remove.tsx';
import { useCupRecord } from '../../features/results/note-result.ts';
import { pausesForMenu } from '../../model/room/pause.ts';
import { useShortcuts } from '../../ui/listeners.ts';
import { Menu } from './Menu.tsx';

interface RoomDialogs {
  openMenu(): void;
  openPeople(): void;
  dialogs: JSX.Element;
}

function usePauseIfAlone(room: RoomContext, dialogIsOpen: boolean): void {
  useEffect(() => {
    if (!dialogIsOpen || !pausesForMenu(room)) return undefined;
    // A refusal only means that the match has ended meanwhile.
    const quietly = (type: 'pause' | 'resume'): void => void room.client.request(type).catch(() => {});
    quietly('pause');
    return () => quietly('resume');
  }, [dialogIsOpen]);
}

/** What every page of a room has: the menu, the People list, and word of what happens to those at this device. */
export function useRoomDialogs(room: RoomContext): RoomDialogs {
  const { client, isHost } = room;
  const [menu, setMenu] = useState(false);
  const [people, setPeople] = useState(false);
  const [openMenu, openPeople] = [() => setMenu(true), () => setPeople(true)];
  useNotices(client.people);
  usePauseIfAlone(room, menu || people);
  useCupRecord(room);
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
      <WhosePad room={room} />
      {isHost && <ConfirmRemoval people={client.people} />}
    </>
  );
  return { openMenu, openPeople, dialogs };
}
