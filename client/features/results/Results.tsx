import { Fragment, type JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import common from '#text/common';
import crowd from '#text/crowd';
import t from '#text/results';
import { formatNumber } from '../../../shared/text/locale.ts';
import type { RoomProps } from '../../context/room.ts';
import { verdictText } from '../../context/verdict-text.ts';
import { CrowdLeaders } from '../../field/CrowdLeaders.tsx';
import { crowdStandings } from '../../model/crowd.ts';
import { praiseOf } from '../../model/room/praise.ts';
import { absenceOf, entrantsAt } from '../../model/room/room.ts';
import { playedEachOther, scoreOf, type Verdict, verdictOf } from '../../model/room/verdict.ts';
import { Confetti } from '../../ui/Confetti.tsx';
import { CountUp } from '../../ui/CountUp.tsx';
import { Headline, Stack, Unseen } from '../../ui/Layout.tsx';
import { HelpMark, Name, SeatNumber, Tag, TeamBadge, You } from '../../ui/Name.tsx';
import { Icon } from '../../ui/Pixels.tsx';
import { seatTint } from '../../ui/tint.ts';
import { Awards } from './Awards.tsx';
import { noteResult } from './note-result.ts';
import { Record } from './Record.tsx';
import s from './Results.module.css';

/** The results show after this long. `Sheet` has the same time. */
const ARRIVAL_MS = 900;
const CROWD_LISTED = 5;

interface Props extends RoomProps {
  verdict: Verdict;
}

function Standings({ room: { info, format }, verdict: { ranking, decider } }: Props): JSX.Element {
  const { entrants, draw } = info.match;
  // Where goals are both the score and what decided it, they are said once.
  const repeats = decider?.counts.every((count, seat) => count === entrants[seat].score);
  return (
    <ol class={s.standings} aria-label={t.scores()} data-many={ranking.length > 2}>
      {ranking.map((seat) => {
        const { sessionId, name, score, won, handicap, bot } = entrants[seat];
        const absence = absenceOf(info, sessionId);
        return (
          <li key={seat} style={seatTint(seat)}>
            <SeatNumber seat={seat} />
            <Name name={name} bot={bot} />
            <HelpMark amount={handicap} />
            {absence && <Tag tone="bad">{common[absence]()}</Tag>}
            {format.scoring === 'contest' && won && !draw && <Icon name="crown" />}
            {!repeats && decider && <small>{common.points({ points: score })}</small>}
            {!decider && <span class={s.score}>{formatNumber(score)}</span>}
          </li>
        );
      })}
    </ol>
  );
}

/** A crowd's results list only the best. Each player is told their own place, unless it is far down. */
function CrowdStandings({ room }: RoomProps): JSX.Element {
  const { info, sessionId, entrant, isShared } = room;
  const standings = crowdStandings(info.match.entrants, entrantsAt(info, sessionId), CROWD_LISTED);
  const { teams, leaders, own, count } = standings;
  const shown = { ...standings, leaders: leaders.slice(0, Math.max(1, CROWD_LISTED - teams.length)) };
  return (
    <div class={s.crowd}>
      {own.map(({ seat, name, place, score, team }) => (
        <p key={seat} data-testid="place">
          <TeamBadge team={team} named={!isShared} /> {isShared && <Name name={name} />}{' '}
          {isShared && formatNumber(score)} {place > 0 && crowd.yourPlace({ place, count })}
        </p>
      ))}
      <CrowdLeaders standings={shown} you={isShared ? undefined : entrant} />
    </div>
  );
}

/** The figure that the results lead with: what decided a contest, or else a score. */
function Lead({ room, verdict: { ranking, decider } }: Props): JSX.Element | null {
  if (decider) {
    return (
      <p class={s.decider} data-testid="decider">
        <small>{decider.label}</small>{' '}
        {ranking.map((seat, place) => (
          <Fragment key={seat}>
            {place > 0 && ' - '}
            <span style={seatTint(seat)}>{formatNumber(decider.counts[seat])}</span>
          </Fragment>
        ))}
      </p>
    );
  }
  const score = playedEachOther(room) ? undefined : scoreOf(room);
  if (score === undefined) return null;
  return (
    <p class={s.total} data-testid="total">
      <Unseen>{t.score()} </Unseen>
      {room.format.crowd && (
        <small>
          <You />
        </small>
      )}{' '}
      <CountUp to={score} after={ARRIVAL_MS} />
    </p>
  );
}

function Details({ room, verdict }: Props): JSX.Element {
  const { entrants, record, stretch } = room.info.match;
  const { best, achievements, streak } = useMemo(() => noteResult(room), [stretch, record]);
  const praise = praiseOf(room, best);
  return (
    <div class={s.result}>
      <Stack>
        <Lead room={room} verdict={verdict} />
        {praise.beatBest && (
          <p class={s.best}>
            {playedEachOther(room) ? t.newBestFor({ name: entrants[room.entrant].name }) : t.newBest()}
          </p>
        )}
        {room.format.crowd ? (
          <CrowdStandings room={room} />
        ) : (
          entrants.length > 1 && <Standings room={room} verdict={verdict} />
        )}
      </Stack>
      <Awards room={room} medal={praise.medal} achievements={achievements} leader={verdict.ranking[0]} />
      <Record class={s.notes} {...{ room, best, streak }} rank={praise.rank} />
      {praise.confetti && <Confetti />}
    </div>
  );
}

/** The match just played: who won and why, the scores, what they earned, and what became of them. */
export function Results({ room }: RoomProps): JSX.Element {
  const verdict = verdictOf(room);
  const { outcome, happy } = verdict;
  const { headline, why } = verdictText(verdict);
  return (
    <>
      <Headline
        class={s.headline}
        data-tone={happy && outcome.kind !== 'wins' && 'good'}
        style={outcome.kind === 'wins' ? seatTint(outcome.seat) : undefined}
      >
        {headline}
      </Headline>
      {why && <p>{why}</p>}
      {outcome.kind !== 'stopped' && <Details room={room} verdict={verdict} />}
    </>
  );
}
