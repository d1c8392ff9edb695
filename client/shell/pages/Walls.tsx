import './walls.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FORMATS } from '../../../shared/formats/index.ts';
import type { LevelSet, RoomMode } from '../../../shared/match/setup.ts';
import type { RoomSummary } from '../../../shared/protocol/api.ts';
import { cardOf } from '../../games/index.ts';
import { api, type RequestError, shareLink } from '../../net/site.ts';
import { counted } from '../format.ts';
import { useLoaded, useTitle } from '../hooks.ts';
import { LevelCard, LevelWarnings } from '../parts/LevelCard.tsx';
import { LinkBox } from '../parts/LinkBox.tsx';
import { MessagePage } from '../parts/MessagePage.tsx';
import { showToast } from '../parts/Toast.tsx';
import { SiteBar } from '../parts/Tools.tsx';
import { navigate, type PageProps } from '../router.ts';

const PAGE = 60;

type SavedSet = LevelSet & { game: string };

function SetPage({ id, set: { game, levels, warnings } }: { id: string; set: SavedSet }): JSX.Element {
  const [shown, setShown] = useState(PAGE);
  const [busy, setBusy] = useState(false);
  const { value: view } = useLoaded(() => cardOf(game)?.view(), [game]);
  const title = counted(levels.length, 'wall');
  useTitle(title);
  const play = (mode: RoomMode) => (): void => {
    if (busy) return;
    setBusy(true);
    api<RoomSummary>('api/rooms', { game, mode, levels: id, autoSeats: true })
      .then(({ code }) => navigate(`r/${code}`), showToast)
      .finally(() => setBusy(false));
  };
  return (
    <>
      <SiteBar />
      <main class="walls" aria-busy={busy}>
        <h1>{title}</h1>
        <div class="actions">
          <button type="button" class="primary" onClick={play('solo')}>
            Play alone
          </button>
          <button type="button" onClick={play('coop')}>
            Play together
          </button>
          <button type="button" onClick={play('turns')}>
            {FORMATS.turns.title}
          </button>
        </div>
        <LinkBox link={shareLink(`walls/${id}`)} label="Link to these walls" />
        <LevelWarnings warnings={warnings} />
        <ol>
          {levels.slice(0, shown).map((level, index) => (
            <li key={index}>
              <LevelCard level={level} index={index} picture={view?.thumbnail?.(level)} />
            </li>
          ))}
        </ol>
        {shown < levels.length && (
          <button type="button" onClick={() => setShown(shown + PAGE)}>
            Show more
          </button>
        )}
      </main>
    </>
  );
}

/** A saved level set. */
export function Walls({ id }: PageProps): JSX.Element {
  const { value: set, error } = useLoaded(() => api<SavedSet>(`api/levels/${encodeURIComponent(id || '-')}`), [id]);
  if (set) return <SetPage id={id} set={set} />;
  if (!error) return <MessagePage title="Loading…" waiting />;
  const title = (error as RequestError).status === 404 ? 'No such walls' : 'Not loaded';
  return <MessagePage title={title}>{error.message}</MessagePage>;
}
