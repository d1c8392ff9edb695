import type { JSX } from 'preact';
import t from '#text/par';
import { PAR_POINTS, pointsAgainstPar, type Round, totalAgainstPar } from '../../shared/standings/par.ts';
import { cardOf } from '../games/index.ts';
import { type Leader, Leaders } from './Leaders.tsx';
import s from './ParTable.module.css';
import { tint } from './tint.ts';
import { gameTitle } from './titles.ts';

interface Props {
  games: readonly string[];
  /** For the games that have been played. */
  rounds: readonly Round[];
}

function rowOf(game: string, id: number, round?: Round): Leader {
  const value = round && pointsAgainstPar(round);
  const share = Math.min(1, (value ?? 0) / PAR_POINTS);
  const notes = round && (
    <small class={s.round} data-tone={share === 1 && 'good'}>
      {t.round({ ...round, met: share === 1 })}
    </small>
  );
  return { id, place: id + 1, name: gameTitle(game), tint: tint(cardOf(game)?.colour ?? 'grey'), value, share, notes };
}

/** A co-op cup's games, each with the team's score against its par. */
export const ParTable = ({ games, rounds }: Props): JSX.Element => (
  <Leaders rows={games.map((game, id) => rowOf(game, id, rounds[id]))} label={t.label()} />
);

export function parOutcome(rounds: readonly Round[]): string {
  const total = totalAgainstPar(rounds);
  return t.outcome({ ...total, met: total.points >= total.par });
}
