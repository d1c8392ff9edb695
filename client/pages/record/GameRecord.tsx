import type { JSX } from 'preact';
import t from '#text/record';
import { FORMATS } from '../../../shared/formats/index.ts';
import type { RoomMode } from '../../../shared/match/setup.ts';
import type { GameSummary } from '../../../shared/protocol/api.ts';
import { formatNumber } from '../../../shared/text/locale.ts';
import { describeTable } from '../../features/scores/describe-table.ts';
import { cardOf } from '../../games/index.ts';
import { tableLink } from '../../model/table-link.ts';
import { bestsIn } from '../../storage/bests.ts';
import { hasMedal } from '../../storage/history.ts';
import { classes } from '../../ui/classes.ts';
import { GameTitle } from '../../ui/GameTitle.tsx';
import { Panel, Unseen } from '../../ui/Layout.tsx';
import { useLoaded } from '../../ui/loading.ts';
import { Icon } from '../../ui/Pixels.tsx';
import { tint } from '../../ui/tint.ts';
import { joined } from '../../ui/titles.ts';
import s from './Record.module.css';
import { type Losses, ReplayLink } from './ReplayLink.tsx';

interface Props {
  game: GameSummary;
  losses?: Losses;
}

function Bests({ game, losses }: Props): JSX.Element {
  const bests = bestsIn(game.id);
  if (bests.length === 0) return <p>{t.bests.none()}</p>;
  return (
    <ul class={s.list} aria-label={t.bests.title()}>
      {bests.map(({ board, score, replayId, mode, named }) => (
        <li key={board}>
          <a class={s.table} href={tableLink(board)}>
            {joined(describeTable(board, game), named.levels ? t.bests.savedWalls() : [])}
          </a>
          <b class={s.score}>{formatNumber(score)}</b>
          {replayId && <ReplayLink id={replayId} race={FORMATS[mode as RoomMode].singlePlayer} losses={losses} />}
        </li>
      ))}
    </ul>
  );
}

/** Personal bests and medals. */
export function GameRecord({ game, losses }: Props): JSX.Element | null {
  const card = cardOf(game.id);
  const { value: view } = useLoaded(() => card?.view(), [card]);
  if (!card) return null;
  return (
    <Panel class={s.game} style={tint(card.colour)} aria-label={card.text.title()}>
      <h2>
        <GameTitle card={card} />
      </h2>
      <Bests game={game} losses={losses} />
      <ul class={classes(s.list, s.medals)} aria-label={t.medals.title()}>
        {view?.achievements?.map(({ id, title, goal }) => {
          const earned = hasMedal(game.id, id);
          return (
            <li key={id} data-earned={earned}>
              <Icon name="medal" colour={earned ? 'yellow' : 'slate'} />
              <span>
                <strong>{title()}</strong>
                <Unseen>{t.medals.state({ earned })}</Unseen> <small>{goal()}</small>
              </span>
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
