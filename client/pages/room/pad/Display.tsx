import type { JSX } from 'preact';
import common from '#text/common';
import t from '#text/pad';
import { sum } from '../../../../shared/core/maths.ts';
import { NO_TEAM } from '../../../../shared/protocol/teams.ts';
import { formatNumber } from '../../../../shared/text/locale.ts';
import type { RoomProps } from '../../../context/room.ts';
import { OwnEnd } from '../../../features/match/DuelEnds.tsx';
import type { HudState } from '../../../field/Field.tsx';
import { Lives } from '../../../field/Hud.tsx';
import { WeakLine } from '../../../field/WeakLine.tsx';
import { colourOfSeat } from '../../../kit/palette.ts';
import { ownSeat } from '../../../model/room/match.ts';
import { classes } from '../../../ui/classes.ts';
import { Unseen } from '../../../ui/Layout.tsx';
import { Name, SeatNumber, Tag, TeamBadge } from '../../../ui/Name.tsx';
import { joined } from '../../../ui/titles.ts';
import s from './Display.module.css';

function Figures({ room, hud }: RoomProps & { hud?: HudState }): JSX.Element {
  const { info, card, format, entrant, isUp } = room;
  const { seats = [], scores = [], lives, label = '', turnLeft, countdown = 0 } = (isUp && hud) || {};
  const me = seats.indexOf(entrant);
  const ownLives = Array.isArray(lives) ? lives[me] : lives;
  const progress = [
    label || [],
    turnLeft === undefined ? [] : common.seconds({ seconds: turnLeft }),
    format.scoring === 'team' && scores.length > 1 ? t.team({ score: sum(scores) }) : [],
  ];
  return (
    <>
      {info.phase === 'countdown' && countdown > 0 ? (
        <strong class={s.figure} role="timer">
          {info.match.round > 0 && <small>{t.turn.yours()}</small>}
          {formatNumber(countdown)}
        </strong>
      ) : (
        <strong class={s.figure}>
          <Unseen>{t.score()} </Unseen>
          {formatNumber(scores[me] ?? info.match.entrants[entrant].score)}
        </strong>
      )}
      {ownLives !== undefined && <Lives card={card} count={ownLives} colour={colourOfSeat(entrant)} class={s.lives} />}
      <p class={s.progress}>{joined(...progress)}</p>
      <OwnEnd room={room} />
    </>
  );
}

/** The pad's little screen: whose it is, and in a match their score and lives. */
export function Display({ room, hud }: RoomProps & { hud?: HudState }): JSX.Element {
  const { client, isHost, isPlaying } = room;
  const seat = ownSeat(room);
  const team = room.info.seats[seat]?.team ?? NO_TEAM;
  return (
    <section class={classes(s.display, isPlaying && s.playing)} aria-label={t.you()}>
      <h1 class={s.owner}>
        {team >= 0 ? <TeamBadge team={team} /> : seat >= 0 && <SeatNumber seat={seat} />}
        <Name name={client.people.profile.value?.name ?? ''} />
        {isHost && !isPlaying && <Tag>{common.host()}</Tag>}
        <WeakLine line={client.line} brief />
      </h1>
      {isPlaying && <Figures room={room} hud={hud} />}
    </section>
  );
}
