import './pad-lobby.css';
import type { JSX } from 'preact';
import { isBetweenMatches } from '../../../shared/protocol/room.ts';
import { CupActions, cupWaitingFor } from '../../features/cup/CupActions.tsx';
import { CupBoard } from '../../features/cup/CupBoard.tsx';
import { NextMatchNotes } from '../../features/lobby/NextMatchNotes.tsx';
import { Queue, QueueButton } from '../../features/lobby/Queue.tsx';
import { Seats } from '../../features/lobby/Seats.tsx';
import { NameBox } from '../../features/people/NameBox.tsx';
import { Results } from '../../features/results/Results.tsx';
import type { RoomContext } from '../../features/room/context.ts';
import { switchPage } from '../../features/room/switch-page.ts';
import { resultSummary } from '../../model/result-summary.ts';
import { shareLink } from '../../net/site.ts';
import { Pixels } from '../../ui/Pixels.tsx';
import { Actions, waitingFor } from '../room/BetweenMatches.tsx';
import { useCupRecord } from '../room/CupSheet.tsx';
import { GamePicker } from './GamePicker.tsx';

function Verdict({ room }: { room: RoomContext }): JSX.Element {
  const { headline, detail, happy } = resultSummary(room);
  return (
    <>
      <h2 class={happy ? 'headline good' : 'headline'}>{headline}</h2>
      {detail && <p>{detail}</p>}
      {room.info.match.outcome !== 'failed' && <Results room={room} />}
    </>
  );
}

function GameHeading({ room: { game, card, format, info } }: { room: RoomContext }): JSX.Element {
  const description = format.description ?? card.text.modes[format.gameMode]?.();
  return (
    <>
      <h2 class="headline">
        <Pixels art={card.emblem} colour={card.colour} />
        {game.title}
      </h2>
      <p>{isBetweenMatches(info.phase) ? `${format.title}. ${description}` : 'A match is on. Watch the big screen.'}</p>
    </>
  );
}

/** A pad is of no use until something shows the field. */
function NoScreen({ room }: { room: RoomContext }): JSX.Element {
  const link = shareLink(`r/${room.client.code}/tv`).replace(/^https?:\/\//, '');
  return (
    <section class="pad-no-screen">
      <p>
        No big screen is showing this room. Open <b translate={false}>{link}</b> on one.
      </p>
      <button type="button" onClick={() => switchPage(room, 'field')}>
        Show the game here instead
      </button>
    </section>
  );
}

function queueNote({ queued, info }: RoomContext): string {
  if (queued >= 0) return 'Keep this page open until you are called.';
  return info.locked ? 'The host has locked the seats.' : 'Queue for a seat in the next match.';
}

interface Parts {
  panel: JSX.Element;
  buttons: JSX.Element;
  status: string;
}

function partsOf(room: RoomContext): Parts {
  const { info, isHost, queued } = room;
  const inCup = Boolean(info.cup.stage);
  if (!isBetweenMatches(info.phase)) {
    const status = inCup && queued >= 0 ? cupWaitingFor(room) : queueNote(room);
    const buttons = (
      <div class="actions">
        <QueueButton room={room} primary />
      </div>
    );
    return { panel: <GameHeading room={room} />, buttons, status };
  }
  if (inCup)
    return { panel: <CupBoard room={room} />, buttons: <CupActions room={room} />, status: cupWaitingFor(room) };
  const panel = (
    <>
      {info.phase === 'results' ? <Verdict room={room} /> : !isHost && <GameHeading room={room} />}
      {isHost && <GamePicker room={room} />}
      <Seats room={room} />
      <NextMatchNotes room={room} />
    </>
  );
  return { panel, buttons: <Actions room={room} />, status: waitingFor(room) };
}

/** The pad of someone who is not in a match: what has happened or is coming, and one big button for the next step. */
export function PadLobby({ room }: { room: RoomContext }): JSX.Element {
  const { client, info } = room;
  const { panel, buttons, status } = partsOf(room);
  useCupRecord(room);
  return (
    <div class="pad-lobby">
      <div class="pad-panel">
        {info.screens === 0 && <NoScreen room={room} />}
        {panel}
        {info.queue.length > 0 && <Queue room={room} passive />}
        <NameBox people={client.people} />
      </div>
      <div class="pad-dock">
        {buttons}
        <p role="status">{status}</p>
      </div>
    </div>
  );
}
