import type { JSX } from 'preact';
import t from '#text/screen';
import type { DailySummary } from '../../../shared/protocol/api.ts';
import { formatNumber } from '../../../shared/text/locale.ts';
import { cardOf } from '../../games/index.ts';
import { GameTitle } from '../../ui/GameTitle.tsx';
import { Name } from '../../ui/Name.tsx';
import shared from '../../ui/shared.module.css';
import s from './Tv.module.css';

export const DailyLeaders = ({ daily }: { daily: DailySummary }): JSX.Element => (
  <section class={s.leaders} data-testid="leaders">
    <h2 data-tone="accent">{t.tv.leaders()}</h2>
    {daily.challenges.map(({ game, leader }) => {
      const card = cardOf(game);
      return (
        <div key={game}>
          {card && <GameTitle card={card} />}
          {leader ? <Name name={leader.names[0]} /> : <span>{t.tv.beFirst()}</span>}
          <b class={shared.figure}>{leader && formatNumber(leader.score)}</b>
        </div>
      );
    })}
  </section>
);
