import type { ComponentType, JSX } from 'preact';
import { useState } from 'preact/hooks';
import common from '#text/common';
import t from '#text/ui';
import type { CodeKind } from '../../shared/protocol/api.ts';
import { type PageName, type RoomView, readAddress } from '../../shared/protocol/pages.ts';
import { kindOf } from '../net/codes.ts';
import { loadWords, type Words } from '../net/language.ts';
import { type PageProps, route } from '../net/router.ts';
import { HAS_ADMIN } from '../net/site.ts';
import { Announcement } from '../ui/Announcement.tsx';
import { toggleSound } from '../ui/Bar.tsx';
import { useShortcuts } from '../ui/listeners.ts';
import { useLoaded } from '../ui/loading.ts';
import { MessagePage, NoRoom, NotLoaded } from '../ui/MessagePage.tsx';
import { PasswordPrompt } from '../ui/PasswordPrompt.tsx';
import { Toast } from '../ui/Toast.tsx';
import { toggleFullScreen } from '../ui/tab.ts';
import { FrontPage } from './front/FrontPage.tsx';

type LoadPage = () => Promise<ComponentType<PageProps>>;

/** Only the front page is in the first download. */
const PAGES = {
  room: async () => (await import('./room/RoomPage.tsx')).RoomPage,
  roomTv: async () => (await import('./room/screen/RoomTv.tsx')).RoomTv,
  roomPad: async () => (await import('./room/pad/PadPage.tsx')).PadPage,
  party: async () => (await import('./party/guest/PartyPage.tsx')).PartyPage,
  partyTv: async () => (await import('./party/screen/BigScreen.tsx')).BigScreen,
  partyPad: async () => (await import('./party/PartyPad.tsx')).PartyPad,
  watch: async () => (await import('./watch/WatchPage.tsx')).WatchPage,
  results: async () => (await import('./results/ResultsPage.tsx')).ResultsPage,
  tv: async () => (await import('./tv/Tv.tsx')).Tv,
  scores: async () => (await import('./scores/Scores.tsx')).Scores,
  replay: async () => (await import('./replay/Replay.tsx')).Replay,
  walls: async () => (await import('./walls/Walls.tsx')).Walls,
  edit: async () => (await import('./editor/EditorPage.tsx')).EditorPage,
  record: async () => (await import('./record/RecordPage.tsx')).RecordPage,
  race: async () => (await import('./race/RacePage.tsx')).RacePage,
  admin: async () => (await import('./admin/AdminPage.tsx')).AdminPage,
} satisfies Record<string, LoadPage> & Record<PageName, LoadPage>;

/** The further words that a page needs, in a language other than English. */
const WORDS: Partial<Record<keyof typeof PAGES, Words[]>> = {
  ...{ room: ['room'], roomTv: ['room'], roomPad: ['room'], watch: ['room'] },
  ...{ party: ['party'], partyTv: ['party'], partyPad: ['party'], results: ['party'] },
  ...{ scores: ['scores'], walls: ['scores'], record: ['scores', 'files'] },
  ...{ replay: ['replay', 'files'], race: ['replay', 'files'], edit: ['editor', 'files'], admin: ['admin'] },
};

/** `watch` is also the page of a link with no view. */
const PAGES_FOR_CODE: Record<CodeKind, Record<RoomView, keyof typeof PAGES>> = {
  room: { watch: 'room', tv: 'roomTv', pad: 'roomPad' },
  party: { watch: 'party', tv: 'partyTv', pad: 'partyPad' },
  watch: { watch: 'watch', tv: 'tv', pad: 'watch' },
};

function LazyPage({ page, ...props }: PageProps & { page: keyof typeof PAGES }): JSX.Element {
  const load = async () => (await Promise.all([PAGES[page](), ...(WORDS[page] ?? []).map(loadWords)]))[0];
  const { value: Page, error } = useLoaded<ComponentType<PageProps>>(load, [page]);
  if (Page) return <Page {...props} />;
  // A browser's own words for a script that did not come would mean nothing to a player.
  return <NotLoaded missing={t.noPage.title()} error={error && new Error(t.offline())} />;
}

/** Rooms, parties and watch codes have one kind of address. */
function PageForCode({ id, view }: { id: string; view?: RoomView }): JSX.Element {
  const [trouble, setTrouble] = useState<string>();
  const { value: kind } = useLoaded(() => kindOf(id, setTrouble), [id]);
  if (!kind)
    return (
      <MessagePage title={common.loading()} waiting>
        {trouble}
      </MessagePage>
    );
  const page = PAGES_FOR_CODE[kind][view ?? 'watch'];
  return <LazyPage page={page} id={id} watch={view === 'watch'} />;
}

function pageAt(path: string): JSX.Element {
  const address = readAddress(path);
  if (!address || (address.page === 'admin' && !HAS_ADMIN))
    return <MessagePage title={t.noPage.title()}>{t.noPage.advice()}</MessagePage>;
  if (address.page === 'front') return <FrontPage />;
  if (address.page === 'code') {
    const { code, view } = address;
    return code ? <PageForCode key={`${code} ${view}`} id={code} view={view} /> : <NoRoom />;
  }
  const { page, id } = address;
  // The editor drops the id from its address, and stays as it is.
  return <LazyPage key={page === 'edit' ? page : page + id} page={page} id={id} />;
}

export function App(): JSX.Element {
  useShortcuts(
    {
      m: toggleSound,
      f: toggleFullScreen,
    },
    { overDialogs: true },
  );
  return (
    <>
      {pageAt(route.value.path)}
      <Announcement />
      <PasswordPrompt />
      <Toast />
    </>
  );
}
