import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { seatRange, takesLevels } from '../../../shared/match/modes.ts';
import { StartCupButton } from '../../features/cup/StartCup.tsx';
import { SetUp } from '../../features/game-picker/SetUp.tsx';
import { ControllerOffer } from '../../features/lobby/ControllerOffer.tsx';
import { DifficultyOffer } from '../../features/lobby/DifficultyOffer.tsx';
import { hasHandicaps } from '../../features/lobby/Handicap.tsx';
import { NextDaily } from '../../features/lobby/NextDaily.tsx';
import { NextMatchNotes } from '../../features/lobby/NextMatchNotes.tsx';
import { QueueButton } from '../../features/lobby/Queue.tsx';
import { findPartner, isLooking, lacksPartner } from '../../features/lobby/quick-play.ts';
import { ReadyButton } from '../../features/lobby/ReadyButton.tsx';
import { Seats } from '../../features/lobby/Seats.tsx';
import { AddPlayerButton, SharingNotes } from '../../features/local-players/Lobby.tsx';
import { seatPlayed } from '../../features/results/note-result.ts';
import { Results } from '../../features/results/Results.tsx';
import { isShared, type RoomContext } from '../../features/room/context.ts';
import { gaveUpAlone } from '../../features/room/playing.ts';
import { LoadingProgress } from '../../field/Field.tsx';
import { PALETTE } from '../../kit/palette.ts';
import { resultSummary } from '../../model/result-summary.ts';
import { capitalised, counted, namesOf, rulesLabels } from '../../ui/format.ts';
import { Pixels } from '../../ui/Pixels.tsx';
import { showToast } from '../../ui/Toast.tsx';
import { Levels } from './Levels.tsx';

const OFFER_BOT_MS = 10_000;
const LOCKED = 'The host has locked the seats.';
const STARTING = 'The next match is about to start…';
const DAILY = 'Everyone plays the same game today, and it has a table of its own.';

/** The results do not list the seats, so they say who is waiting for a rematch. */
function whoWantsMore({ info }: RoomContext): string {
  const keen = info.phase === 'results' ? info.seats.filter(({ ready, bot }) => ready && !bot) : [];
  return keen.length > 0 ? `${namesOf(keen)} ${keen.length > 1 ? 'want' : 'wants'} to play again.` : '';
}

/** What the next match is waiting for. */
export function waitingFor(room: RoomContext): string {
  const { info, seat, queued } = room;
  const mine = info.seats[seat];
  const free = info.seats.filter(({ name }) => !name).length;
  const slow = info.seats.filter(({ name, ready }) => name && !ready);
  if (gaveUpAlone(room)) return queued >= 0 ? STARTING : '';
  if (info.crowdedOut) return 'The arcade is full just now. Your match starts as soon as another ends.';
  if (mine?.readyIn) return `You're up! Others are waiting, so you have ${mine.readyIn} s.`;
  if (mine?.queueingAt)
    return `Others are waiting for a go. ${isShared(room) ? `\u2068${mine.name}\u2069` : 'You'} will be number ${mine.queueingAt} in the queue.`;
  if (queued >= 0) return `You are number ${queued + 1} in the queue.${info.locked ? ` ${LOCKED}` : ''}`;
  if (info.locked && (free > 0 || !mine)) return LOCKED;
  if (isLooking(room)) return 'Looking for someone who wants the same game…';
  if (lacksPartner(room)) return 'Your partner has left.';
  const invite = info.screens > 0 ? ' They can scan the big screen.' : ' Send them the link.';
  if (free > 0) return `Waiting for ${counted(free, 'more player')}.${mine ? invite : ''}`;
  if (mine && !mine.ready) return whoWantsMore(room);
  return slow.length > 0 ? `Waiting for ${namesOf(slow)}…` : STARTING;
}

export function Actions({ room }: { room: RoomContext }): JSX.Element | null {
  const { info, ruleset, seat, isHost, send } = room;
  const [patient, setPatient] = useState(true);
  useEffect(() => {
    const timer = setTimeout(setPatient, OFFER_BOT_MS, false);
    return () => clearTimeout(timer);
  }, []);
  const taken = info.seats.filter(({ name }) => name);
  const free = info.seats.findIndex(({ name }) => !name);
  const canStart = isHost && free >= 0 && taken.length >= (seatRange(ruleset, info.mode)?.minSeats ?? 1);
  const ready = info.seats[seat]?.ready;
  if (info.seats[seat]?.queueingAt) return null;
  if (seat >= 0 && room.client.loading) return <LoadingProgress />;
  const playBot = (): void => {
    send('bot', { seat: free, skill: 1 });
    send('ready');
  };
  return (
    <div class="actions">
      {seat < 0 && !gaveUpAlone(room) ? (
        <QueueButton room={room} primary />
      ) : (
        <ReadyButton room={room} label={seatPlayed(room) >= 0 ? 'Play again' : 'Ready'} />
      )}
      {!ready && <DifficultyOffer room={room} />}
      {!ready && <NextDaily room={room} />}
      {canStart && (
        <button type="button" onClick={() => send('start')}>
          Start with {taken.length}
        </button>
      )}
      {lacksPartner(room) && !isLooking(room) && (
        <button type="button" onClick={() => findPartner(info.game).catch(showToast)}>
          Find another player
        </button>
      )}
      {isHost && info.locked && free >= 0 && (
        <button type="button" onClick={() => send('configure', { locked: false })}>
          Unlock the seats
        </button>
      )}
      {isLooking(room) && !patient && isHost && (
        <button type="button" onClick={playBot}>
          Play a bot instead
        </button>
      )}
    </div>
  );
}

/** The sheet between matches: the lobby, or the results, and under either the way into the next match. */
export function BetweenMatches({ room }: { room: RoomContext }): JSX.Element {
  const { info, game, format, card, isHost } = room;
  const [settingUp, setSettingUp] = useState(false);
  const verdict = info.phase === 'results' && resultSummary(room);
  const [seatsAsked, setSeatsAsked] = useState(false);
  // After a match between the same people, the scores already say who is here.
  const unchanged = info.seats.every(({ name, handicap }, seat) => {
    const entrant = info.match.entrants[seat];
    return name && name === entrant?.name && handicap === entrant.handicap;
  });
  const sharing = isShared(room);
  const showSeats = !verdict || !(unchanged || gaveUpAlone(room)) || seatsAsked;
  return (
    <section class="sheet" style={{ '--tint': PALETTE[card.colour] }} aria-label={verdict ? 'Results' : 'Lobby'}>
      {verdict ? (
        <>
          <h2 class={verdict.happy ? 'headline good' : 'headline'}>{verdict.headline}</h2>
          {verdict.detail && <p>{verdict.detail}</p>}
          {info.match.outcome !== 'failed' && <Results room={room} />}
        </>
      ) : (
        <>
          <h2 class="headline">
            <Pixels art={card.emblem} colour={card.colour} />
            {game.title}
          </h2>
          <p>{info.daily ? DAILY : (format.description ?? card.text.modes[format.gameMode]?.())}</p>
          <p class="chips">
            <strong>{info.daily ? 'Daily challenge' : format.title}</strong>
            {[
              ...info.settings.map(({ value }) => capitalised(value)),
              ...(info.seeded ? ['Chosen seed'] : []),
              ...rulesLabels(game, info.match.rules),
            ].map((chip) => (
              <span key={chip}>{chip}</span>
            ))}
          </p>
        </>
      )}
      <ControllerOffer room={room} />
      <NextMatchNotes room={room} />
      {showSeats && verdict && <small class="next-match">Next match</small>}
      {showSeats && <Seats room={room} />}
      {showSeats && sharing && <SharingNotes room={room} />}
      <Actions room={room} />
      <p class="waiting-for">{waitingFor(room)}</p>
      <div class="actions">
        {isHost && (
          <button type="button" class="small" onClick={() => setSettingUp(true)}>
            Change game
          </button>
        )}
        {isHost && !format.singlePlayer && <StartCupButton room={room} />}
        <AddPlayerButton room={room} />
        {!showSeats && sharing && (
          <button type="button" class="small" onClick={() => setSeatsAsked(true)}>
            Players and controls
          </button>
        )}
        {!showSeats && !sharing && hasHandicaps(room) && (isHost || room.seat >= 0) && (
          <button type="button" class="small" onClick={() => setSeatsAsked(true)}>
            Even it up
          </button>
        )}
        {takesLevels(game, info.mode) && !info.daily && <Levels room={room} />}
      </div>
      {settingUp && isHost && <SetUp room={room} onClose={() => setSettingUp(false)} />}
    </section>
  );
}
