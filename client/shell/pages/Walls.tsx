import './walls.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FORMATS } from '../../../shared/formats/index.ts';
import { allowsSetting } from '../../../shared/match/modes.ts';
import type { LevelSet, RoomMode } from '../../../shared/match/setup.ts';
import { cardOf } from '../../games/index.ts';
import { api, type RequestError, shareLink } from '../../net/site.ts';
import { counted } from '../format.ts';
import { useAction, useLoaded, useTitle } from '../hooks.ts';
import { openRoom } from '../open-room.ts';
import { LevelCard, LevelWarnings } from '../parts/LevelCard.tsx';
import { LinkBox } from '../parts/LinkBox.tsx';
import { MessagePage } from '../parts/MessagePage.tsx';
import { ScoreTable } from '../parts/ScoreTable.tsx';
import { SiteBar } from '../parts/Tools.tsx';
import type { PageProps } from '../router.ts';

const PAGE = 60;
const SCORES_SHOWN = 10;
/** The length at which a match goes through every loaded level. */
const WHOLE_SET = 'endless';

type SavedSet = LevelSet & { game: string };

function SetPage({ id, set: { game, levels, warnings } }: { id: string; set: SavedSet }): JSX.Element {
  const [shown, setShown] = useState(PAGE);
  const [play, busy] = useAction((mode: RoomMode) => {
    const length = allowsSetting(mode, 'length', WHOLE_SET) ? WHOLE_SET : 'standard';
    return openRoom({ game, mode, levels: id, settings: { length }, autoSeats: true });
  });
  const { value: view } = useLoaded(() => cardOf(game)?.view(), [game]);
  const walls = counted(levels.length, 'wall');
  const { author } = levels[0];
  const title = author && levels.every((level) => level.author === author) ? `${walls} by ${author}` : walls;
  const table = `game=${game}&levels=${id}&length=${WHOLE_SET}`;
  useTitle(title);
  return (
    <>
      <SiteBar />
      <main class="page walls" aria-busy={busy}>
        <h1>{title}</h1>
        <div class="actions">
          <button type="button" class="primary" onClick={() => play('solo')}>
            Play alone
          </button>
          <button type="button" onClick={() => play('coop')}>
            Play together
          </button>
          <button type="button" onClick={() => play('turns')}>
            {FORMATS.turns.title}
          </button>
          <a class="button" href={`edit/${id}`}>
            Edit a copy
          </a>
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
        <ScoreTable query={`${table}&limit=${SCORES_SHOWN}`} mode="solo" />
        <a href={`scores?${table}`}>All scores on these walls</a>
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
