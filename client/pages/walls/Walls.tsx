import './walls.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FORMATS } from '../../../shared/formats/index.ts';
import { allowsSetting } from '../../../shared/match/modes.ts';
import type { LevelSet, RoomMode } from '../../../shared/match/setup.ts';
import { cardOf } from '../../games/index.ts';
import { openRoom } from '../../net/open-room.ts';
import type { PageProps } from '../../net/router.ts';
import { api, HAS_PASSWORD, shareLink } from '../../net/site.ts';
import { SiteBar } from '../../ui/Bar.tsx';
import { useAction, useLoaded, useTitle } from '../../ui/hooks.ts';
import { LevelCard, LevelWarnings, titleOfSet } from '../../ui/LevelCard.tsx';
import { LinkBox } from '../../ui/LinkBox.tsx';
import { NotLoaded } from '../../ui/MessagePage.tsx';
import { SetScores } from './SetScores.tsx';

const PAGE = 60;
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
  const title = titleOfSet(levels);
  useTitle(title);
  return (
    <>
      <SiteBar />
      <main class="page walls" aria-busy={busy}>
        <h1>{title}</h1>
        <p>
          {HAS_PASSWORD
            ? 'Anyone with this page’s link can see these Breakout walls and their score table. Playing them needs this arcade’s password.'
            : 'Anyone with this page’s link can play these Breakout walls, which have a score table of their own.'}
        </p>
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
        <SetScores id={id} game={game} />
      </main>
    </>
  );
}

/** A saved level set. */
export function Walls({ id }: PageProps): JSX.Element {
  const { value: set, error } = useLoaded(() => api<SavedSet>(`api/levels/${encodeURIComponent(id || '-')}`), [id]);
  return set ? <SetPage id={id} set={set} /> : <NotLoaded missing="No such walls" error={error} />;
}
