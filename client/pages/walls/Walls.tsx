import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import t from '#text/walls';
import { allowsSetting } from '../../../shared/match/modes.ts';
import type { LevelSet, RoomMode } from '../../../shared/match/setup.ts';
import { cardOf } from '../../games/index.ts';
import { openRoom } from '../../net/open.ts';
import type { PageProps } from '../../net/router.ts';
import { api, HAS_PASSWORD, shareLink } from '../../net/site.ts';
import { Button, LinkButton, useAction } from '../../ui/Button.tsx';
import { Panel } from '../../ui/Layout.tsx';
import { Gallery, LevelCard, LevelWarnings, titleOfSet } from '../../ui/LevelCard.tsx';
import { LinkBox } from '../../ui/LinkBox.tsx';
import { useLoaded } from '../../ui/loading.ts';
import { NotLoaded } from '../../ui/MessagePage.tsx';
import { Page } from '../../ui/Page.tsx';
import shared from '../../ui/shared.module.css';
import { modeTitle } from '../../ui/titles.ts';
import { SetScores } from './SetScores.tsx';
import s from './Walls.module.css';

const PAGE = 60;
/** The length at which a match goes through every loaded level. */
const WHOLE_SET = 'endless';

type SavedSet = LevelSet & { game: string };

function SetPage({ id, set }: { id: string; set: SavedSet }): JSX.Element {
  const { game, levels } = set;
  const [shown, setShown] = useState(PAGE);
  const [play, busy] = useAction((mode: RoomMode) => {
    const length = allowsSetting(mode, 'length', WHOLE_SET) ? WHOLE_SET : 'standard';
    return openRoom({ game, mode, levels: id, settings: { length }, autoSeats: true });
  });
  const { value: view } = useLoaded(() => cardOf(game)?.view(), [game]);
  const title = titleOfSet(levels);
  return (
    <Page title={title}>
      <h1>{title}</h1>
      <p>{HAS_PASSWORD ? t.aboutLocked() : t.about()}</p>
      <div class={shared.wrappingRow} aria-busy={busy}>
        <Button kind="primary" onClick={() => play('solo')}>
          {t.playAlone()}
        </Button>
        <Button onClick={() => play('coop')}>{t.playTogether()}</Button>
        <Button onClick={() => play('turns')}>{modeTitle('turns')}</Button>
        <LinkButton href={`edit/${id}`}>{t.editCopy()}</LinkButton>
      </div>
      <div class={s.narrow}>
        <LinkBox link={shareLink(`walls/${id}`)} label={t.link()} />
      </div>
      <LevelWarnings set={set} />
      <Gallery aria-label={t.list()} large>
        {levels.slice(0, shown).map((level, index) => (
          <li key={index}>
            <Panel>
              <LevelCard level={level} index={index} picture={view?.thumbnail?.(level)} />
            </Panel>
          </li>
        ))}
      </Gallery>
      {shown < levels.length && <Button onClick={() => setShown(shown + PAGE)}>{t.showMore()}</Button>}
      <SetScores id={id} game={game} />
    </Page>
  );
}

/** A saved level set. */
export function Walls({ id }: PageProps): JSX.Element {
  const { value: set, error } = useLoaded(() => api<SavedSet>(`api/levels/${encodeURIComponent(id)}`), [id]);
  return set ? <SetPage id={id} set={set} /> : <NotLoaded missing={t.missing()} error={error} />;
}
