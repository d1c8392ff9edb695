import type { JSX } from 'preact';
import common from '#text/common';
import t from '#text/cup';
import { PODIUM_PLACES } from '../../../shared/standings/points.ts';
import { say } from '../../../shared/text/catalogue.ts';
import { formatNumber } from '../../../shared/text/locale.ts';
import type { RoomProps } from '../../context/room.ts';
import { verdictText } from '../../context/verdict-text.ts';
import { cardOf } from '../../games/index.ts';
import { beatsPar, type CupPlayer, type CupRow, cupBoard, cupOutcome } from '../../model/room/cup.ts';
import { isTaken } from '../../model/room/room.ts';
import { verdictOf } from '../../model/room/verdict.ts';
import { Confetti } from '../../ui/Confetti.tsx';
import { GameTitle } from '../../ui/GameTitle.tsx';
import { Unseen } from '../../ui/Layout.tsx';
import { Climb, type Leader, Leaders } from '../../ui/Leaders.tsx';
import { Name } from '../../ui/Name.tsx';
import { ParTable, parOutcome } from '../../ui/ParTable.tsx';
import { Icon, Pixels } from '../../ui/Pixels.tsx';
import { Podium, ResultsLink, useRevealed } from '../../ui/Podium.tsx';
import shared from '../../ui/shared.module.css';
import { seatTint, tint } from '../../ui/tint.ts';
import { aboutMode } from '../../ui/titles.ts';
import s from './CupBoard.module.css';

function Status({ status }: Pick<CupRow, 'status'>): JSX.Element | null {
  if (status !== 'ready') return status ? <small>{t.status[status]()}</small> : null;
  return (
    <span data-tone="good" role="img" aria-label={t.status.ready()}>
      ✓
    </span>
  );
}

/** Just after a match a row has what that earned, and otherwise the points so far. */
function leaderOf(row: CupRow, isOfMatch: boolean, hasPoints: boolean): Leader {
  const { gained, points, score, climbed, status, seat } = row;
  const notes = (
    <>
      <Status status={status} />
      {isOfMatch ? !status && <small>{formatNumber(score)}</small> : <Climb places={climbed} />}
    </>
  );
  const figures = isOfMatch ? { gained } : { gained: 0, value: hasPoints ? points : undefined };
  return { ...row, ...figures, notes, tint: seat < 0 ? tint('grey') : seatTint(seat) };
}

/** A picture of each game, with the current one lit. */
const LineUp = ({ games, current }: { games: string[]; current: number }): JSX.Element => (
  <ol class={s.games} aria-label={t.games()}>
    {games
      .flatMap((id) => cardOf(id) ?? [])
      .map((card, index) => (
        <li key={index} style={tint(card.colour)} aria-current={index === current} data-played={index < current}>
          <Pixels art={card.emblem} colour={card.colour} />
          <Unseen>{card.text.title()}</Unseen>
        </li>
      ))}
  </ol>
);

/** Everyone reads the same board, so it takes no side. It always says why, as the scores are small on it. */
function Verdict({ room }: RoomProps): JSX.Element {
  const round = room.info.cup.rounds.at(-1);
  if (round) return <p class={shared.statement}>{t.teamScore(round)}</p>;
  const verdict = verdictOf({ ...room, device: 'screen' });
  const { headline, why, figures } = verdictText(verdict);
  const byScore =
    verdict.outcome.kind === 'wins' && t.bestScore({ score: room.info.match.entrants[verdict.outcome.seat].score });
  return (
    <>
      <p class={shared.statement}>{headline}</p>
      <p>{`${why} ${figures}`.trim() || byScore}</p>
    </>
  );
}

function NextMatch({ room: { info, format, card } }: RoomProps): JSX.Element {
  const { turnSeconds, tieBreak, coop, par } = info.cup;
  const helped = info.seats.filter((seat) => isTaken(seat) && seat.handicap > 0);
  return (
    <>
      {coop && <p class={shared.statement}>{t.par({ par })}</p>}
      <p>
        {tieBreak && `${t.tied()} `}
        {format.worldPerSeat ? t.oneTurnEach({ seconds: turnSeconds }) : aboutMode(card, info.mode, info.match.rules)}
      </p>
      {helped.length > 0 && <p data-tone="good">{t.helpFor({ names: helped.map(({ name }) => name) })}</p>}
    </>
  );
}

function Standings({ room }: RoomProps): JSX.Element {
  const { games, played, coop, rounds } = room.info.cup;
  const { kind, progress, current, rows } = cupBoard(room);
  const isOfMatch = kind === 'played';
  return (
    <div class={s.board} data-many={(coop ? games : rows).length > 4}>
      <div class={s.head}>
        <h2 class={shared.centredRow} data-tone="accent">
          <Icon name="trophy" /> {say(t.progress, progress)}
        </h2>
        <LineUp games={games} current={current} />
      </div>
      <div class={s.main}>
        {coop ? (
          <ParTable {...{ games, rounds }} />
        ) : (
          <Leaders
            rows={rows.map((row) => leaderOf(row, isOfMatch, played > 0))}
            label={isOfMatch ? t.thisMatch() : t.standings()}
          />
        )}
      </div>
      <section class={s.side} aria-label={kind === 'next' ? t.nextMatch() : t.result()}>
        <GameTitle card={room.card} stacked={room.device === 'screen'} />
        {isOfMatch ? <Verdict room={room} /> : kind === 'void' ? <p>{t.void()}</p> : <NextMatch room={room} />}
      </section>
    </div>
  );
}

/** Whoever came after the podium's three. */
const OtherPlaces = ({ players }: { players: CupPlayer[] }): JSX.Element => (
  <ol class={s.others} aria-label={t.otherPlaces()}>
    {players.map(({ id, place, name, points }) => (
      <li key={id}>
        <small>{common.place({ place })}</small> <Name name={name} /> <b>{formatNumber(points)}</b>
      </li>
    ))}
  </ol>
);

/** The podium, or a team's result against par, which needs no drum roll. */
function Ending({ room: { info, device } }: RoomProps): JSX.Element {
  const { players, games, rounds, coop, resultsId } = info.cup;
  const revealed = useRevealed(true) || coop;
  const won = !coop || beatsPar(info.cup);
  const outcome = coop ? parOutcome(rounds) : revealed ? say(t.outcome, cupOutcome(info.cup)) : t.drumRoll();
  return (
    <div class={s.board} data-many={rounds.length > 4}>
      <div class={s.main}>
        <h2 class={s.outcome} data-tone="accent" aria-live="polite">
          {won && <Icon name="trophy" />} <span>{outcome}</span>
        </h2>
        {coop ? <ParTable games={games.slice(0, rounds.length)} rounds={rounds} /> : <Podium top={players} reveal />}
      </div>
      <div class={s.side} data-hidden={!revealed}>
        {!coop && players.length > PODIUM_PLACES && <OtherPlaces players={players.slice(PODIUM_PLACES)} />}
        {resultsId ? <ResultsLink id={resultsId} qr={device === 'screen'} /> : <p>{t.saving()}</p>}
        {won && revealed && <Confetti />}
      </div>
    </div>
  );
}

/** A cup between its matches: the last one's places, then the standings, and at the end the podium. It has no buttons. */
export const CupBoard = ({ room }: RoomProps): JSX.Element =>
  room.info.cup.stage === 'podium' ? <Ending room={room} /> : <Standings room={room} />;
