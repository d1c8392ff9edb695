import type { ComponentType, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { readCode } from '../../shared/protocol/room-code.ts';
import { kindOf } from '../net/codes.ts';
import type { PageProps } from '../net/router.ts';
import { route } from '../net/router.ts';
import { HAS_ADMIN } from '../net/site.ts';
import { muted } from '../storage/preferences.ts';
import { Announcement } from '../ui/Announcement.tsx';
import { useLoaded, useShortcuts } from '../ui/hooks.ts';
import { MessagePage, NoRoom, NotLoaded } from '../ui/MessagePage.tsx';
import { PasswordPrompt } from '../ui/PasswordPrompt.tsx';
import { Toast } from '../ui/Toast.tsx';
import { toggleFullScreen } from '../ui/Tools.tsx';
import { FrontPage } from './front/FrontPage.tsx';

/** Only the front page is in the first download. */
const PAGES = {
  room: async () => (await import('./room/RoomPage.tsx')).RoomPage,
  roomTv: async () => (await import('./room-screen/RoomTv.tsx')).RoomTv,
  roomPad: async () => (await import('./pad/PadPage.tsx')).PadPage,
  party: async () => (await import('./party/PartyPage.tsx')).PartyPage,
  partyTv: async () => (await import('./party-screen/BigScreen.tsx')).BigScreen,
  partyPad: async () => (await import('./pad/PartyPad.tsx')).PartyPad,
  results: async () => (await import('./results/ResultsPage.tsx')).ResultsPage,
  tv: async () => (await import('./tv/Tv.tsx')).Tv,
  scores: async () => (await import('./scores/Scores.tsx')).Scores,
  replay: async () => (await import('./replay/Replay.tsx')).Replay,
  walls: async () => (await import('./walls/Walls.tsx')).Walls,
  edit: async () => (await import('./editor/EditorPage.tsx')).EditorPage,
  record: async () => (await import('./record/RecordPage.tsx')).RecordPage,
  race: async () => (await import('./race/RacePage.tsx')).RacePage,
  admin: async () => (await import('./admin/AdminPage.tsx')).AdminPage,
} satisfies Record<string, () => Promise<ComponentType<PageProps>>>;

/** The pages whose address is their name, and then perhaps an id. */
const NAMED_PAGES = ['tv', 'scores', 'replay', 'results', 'walls', 'edit', 'record', 'race'] as const;

function LazyPage({ page, ...props }: PageProps & { page: keyof typeof PAGES }): JSX.Element {
  const { value: Page, error } = useLoaded<ComponentType<PageProps>>(PAGES[page], [page]);
  if (Page) return <Page {...props} />;
  // A browser's own words for a script that did not come would mean nothing to a player.
  return <NotLoaded thing="page" error={error && new Error('Check your connection.')} />;
}

/** Rooms and parties have one kind of code. */
function PageForCode({ id, view }: { id: string; view: string }): JSX.Element {
  const [trouble, setTrouble] = useState<string>();
  const { value: kind } = useLoaded(() => kindOf(id, setTrouble), [id]);
  if (!kind)
    return (
      <MessagePage title="Loading…" waiting>
        {trouble}
      </MessagePage>
    );
  const page = view === 'tv' ? (`${kind}Tv` as const) : view === 'pad' ? (`${kind}Pad` as const) : kind;
  return <LazyPage page={page} id={id} watch={view === 'watch'} />;
}

function pageAt(path: string): JSX.Element {
  // Links come with whatever a sentence or a chat app left on their end.
  const [first = '', second = '', third = ''] = path
    .split('/')
    .map((part) => part.replace(/(\W|%[\da-f]{2})+$/i, '').toLowerCase());
  if (first === 'r') {
    const id = readCode(`/${path}`);
    if (!id) return <NoRoom />;
    return <PageForCode key={id + third} id={id} view={third} />;
  }
  const page = NAMED_PAGES.find((name) => name === first);
  // The editor drops the id from its address, and stays as it is.
  if (page) return <LazyPage key={page === 'edit' ? page : page + second} page={page} id={second} />;
  if (first === 'admin' && HAS_ADMIN) return <LazyPage key={first} page={first} id="" />;
  return first === '' ? (
    <FrontPage />
  ) : (
    <MessagePage title="No such page">Check the link, or start from the front page.</MessagePage>
  );
}

export function App(): JSX.Element {
  useShortcuts(
    {
      m: () => {
        muted.value = !muted.value;
      },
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
