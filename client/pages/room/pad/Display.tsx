import type { JSX } from 'preact';
import { sum } from '../../../../shared/core/maths.ts';
import { formatNumber } from '../../../../shared/text/locale.ts';
import type { RoomContext } from '../../../context/room.ts';
import { OwnEnd } from '../../../features/match/DuelEnds.tsx';
import type { HudState } from '../../../field/Field.tsx';
import { Lives } from '../../../field/Hud.tsx';
import { WeakLine } from '../../../field/WeakLine.tsx';
import { colourOfSeat } from '../../../kit/palette.ts';

/** The seat whose colour and number the pad has, or −1. */
export const ownSeat = ({ isPlaying, entrant, seat }: RoomContext): number => (isPlaying ? entrant : seat);

function Figures({ room, hud }: { room: RoomContext; hud?: HudState }): JSX.Element {
  const { info, card, format, entrant, isUp } = room;
  const { seats = [], scores = [], lives, label = '', turnLeft, countdown = 0 } = (isUp && hud) || {};
  const me = seats.indexOf(entrant);
  const ownLives = Array.isArray(lives) ? lives[me] : lives;
  const team = format.scoring === 'team' && scores.length > 1 && `TEAM\u00a0${formatNumber(sum(scores))}`;
  return (
    <>
      <div class="pad-figures">
        {info.phase === 'countdown' && countdown > 0 ? (
          <strong class="pad-count" key={countdown} role="timer">
            {info.match.round > 0 && <small>Your turn</small>}
            {countdown}
          </strong>
        ) : (
          <strong class="pad-score">
            <span class="unseen">Score: </span>
            {formatNumber(scores[me] ?? info.match.entrants[entrant].score)}
          </strong>
        )}
        {ownLives !== undefined && <Lives card={card} count={ownLives} colour={colourOfSeat(entrant)} />}
      </div>
      <p class="pad-progress">{[label, turnLeft !== undefined && `${turnLeft}s`, team].filter(Boolean).join(' · ')}</p>
      <OwnEnd room={room} />
    </>
  );
}

/** The pad's little screen: whose it is, and in a match their score and lives. */
export function Display({ room, hud }: { room: RoomContext; hud?: HudState }): JSX.Element {
  const { client, isHost, isPlaying } = room;
  const seat = ownSeat(room);
  return (
    <section class="pad-display" aria-label="You">
      <h1>
        {seat >= 0 && <b>{seat + 1}</b>}
        <bdi>{client.people.profile.value?.name}</bdi>
        {isHost && !isPlaying && <small>host</small>}
        <WeakLine line={client.line} />
      </h1>
      {isPlaying && <Figures room={room} hud={hud} />}
    </section>
  );
}
