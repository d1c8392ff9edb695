import t from '#text/cup';
import { say } from '../../../shared/text/catalogue.ts';
import { verdictText } from '../../context/verdict-text.ts';
import { verdictOf } from '../../model/room/verdict.ts';
import './cup.css';
import type { JSX } from 'preact';
import type { CupInfo } from '../../../shared/protocol/cup.ts';
import { placesOf } from '../../../shared/standings/points.ts';
import { formatNumber } from '../../../shared/text/locale.ts';
import type { RoomContext } from '../../context/room.ts';
import { cardOf } from '../../games/index.ts';
import { type CupPlayer, cupProgress } from '../../model/room/cup.ts';
import { absenceOf } from '../../model/room/room.ts';
import { Confetti } from '../../ui/Confetti.tsx';
import { namesOf, ordinal } from '../../ui/format.ts';
import { GameTitle } from '../../ui/GameTitle.tsx';
import { Climb, type Leader, Leaders } from '../../ui/Leaders.tsx';
import { Name } from '../../ui/Name.tsx';
import { Pixels } from '../../ui/Pixels.tsx';
import { Podium, ResultsLink, useRevealed } from '../../ui/Podium.tsx';
import { seatTint, tint } from '../../ui/tint.ts';
import { Trophy } from './Trophy.tsx';

interface Props {
  room: RoomContext;
}

const tintOf = ({ seat }: CupPlayer): Leader['tint'] => (seat < 0 ? tint('grey') : seatTint(seat));

/** Just after a match: who came where in it, and what that earned. */
function matchRows({ cup }: RoomContext['info']): Leader[] {
  const played = cup.players.filter(({ seat }) => seat >= 0).sort((a, b) => b.gained - a.gained);
  const places = placesOf(played.map(({ gained }) => gained));
  return played.map((player, index) => ({
    ...{ id: player.id, name: player.name, bot: player.bot, gained: player.gained, tint: tintOf(player) },
    place: places[index],
    share: player.gained / played[0].gained,
    notes: <small>{formatNumber(player.score)}</small>,
  }));
}

function Readiness({ room: { info }, player }: Props & { player: CupPlayer }): JSX.Element | null {
  const word = player.seat < 0 ? 'Out' : absenceOf(info, player.sessionId) && 'Away';
  if (word) return <small>{word}</small>;
  const { ready, bot } = info.seats[player.seat];
  return ready && !bot ? (
    <span class="good" role="img" aria-label="Ready">
      ✓
    </span>
  ) : null;
}

function standingRows(room: RoomContext): Leader[] {
  const { players, played } = room.info.cup;
  return players.map((player) => ({
    ...{ id: player.id, name: player.name, bot: player.bot, tint: tintOf(player) },
    // Before the first match everyone is level, so the number is that of their seat.
    place: played > 0 ? player.place : player.id + 1,
    value: played > 0 ? player.points : undefined,
    share: player.points / Math.max(1, players[0].points),
    notes: (
      <>
        <Readiness room={room} player={player} />
        <Climb places={player.climbed} />
      </>
    ),
  }));
}

/** A picture of each game, with the current one lit. */
function LineUp({ cup: { stage, games, played } }: { cup: CupInfo }): JSX.Element {
  const current = stage === 'results' ? played - 1 : played;
  return (
    <ol class="cup-games" aria-label="The cup's games">
      {games
        .flatMap((id) => cardOf(id) ?? [])
        .map((card, index) => (
          <li key={index} style={tint(card.colour)} aria-current={index === current} data-played={index < current}>
            <Pixels art={card.emblem} colour={card.colour} />
            <span class="unseen">{card.text.title()}</span>
          </li>
        ))}
    </ol>
  );
}

/** Everyone reads the same board, so it takes no side. */
function Verdict({ room }: Props): JSX.Element {
  const { headline, why, figures } = verdictText(verdictOf({ ...room, device: 'screen' }));
  return (
    <>
      <p class="cup-verdict">{headline}</p>
      <p>{`${why} ${figures}`}</p>
    </>
  );
}

function NextMatch({ room: { info, format, card } }: Props): JSX.Element {
  const { turnSeconds, tieBreak } = info.cup;
  const turn = turnSeconds > 0 ? `one life or ${turnSeconds} s` : 'one life, against the clock';
  const helped = info.seats.filter(({ name, handicap }) => name && handicap > 0);
  return (
    <>
      <p>
        {tieBreak && 'First place is tied! '}
        {format.worldPerSeat ? `One turn each: ${turn}. The best score wins.` : card.text.modes[format.gameMode]?.()}
      </p>
      {helped.length > 0 && <p class="good">Help for {namesOf(helped)}</p>}
    </>
  );
}

function Standings({ room }: Props): JSX.Element {
  const { info, card } = room;
  const { cup } = info;
  const justPlayed = cup.stage === 'results';
  // One that threw, or was given up in its countdown, is not saved and earns nothing.
  const counted = justPlayed && info.match.record !== '';
  return (
    <div class="cup-standings">
      <h2>
        <Trophy /> {say(t.progress, cupProgress(counted ? cup : { ...cup, stage: 'standings' }))}
      </h2>
      <LineUp cup={counted ? cup : { ...cup, stage: 'standings' }} />
      <Leaders rows={counted ? matchRows(info) : standingRows(room)} label={counted ? 'This match' : 'Standings'} />
      <section class="cup-next" aria-label={justPlayed ? 'Result' : 'Next match'}>
        <GameTitle card={card} />
        {counted ? <Verdict room={room} /> : justPlayed ? <p>That match does not count.</p> : <NextMatch room={room} />}
      </section>
    </div>
  );
}

function CupPodium({ room: { info } }: Props): JSX.Element {
  const { players, resultsId } = info.cup;
  const revealed = useRevealed(true);
  const champions = players.filter(({ place }) => place === 1);
  const verdict = champions.length === 1 ? `${namesOf(champions)} wins the cup!` : 'The cup is shared!';
  return (
    <div class="cup-podium" data-revealed={revealed}>
      <h2 aria-live="polite">
        <Trophy /> <span>{revealed ? verdict : 'And the winner is…'}</span>
      </h2>
      <Podium top={players} reveal />
      <div class="cup-after">
        {players.length > 3 && (
          <ol aria-label="The other places">
            {players.slice(3).map(({ id, place, name, points: total }) => (
              <li key={id}>
                <span>{ordinal(place)}</span> <Name name={name} /> <b>{total}</b>
              </li>
            ))}
          </ol>
        )}
        {resultsId ? <ResultsLink id={resultsId} /> : <p>Saving the results…</p>}
      </div>
      {revealed && <Confetti />}
    </div>
  );
}

/** A cup between its matches: the last one's places, then the standings, and at the end the podium. It has no buttons. */
export function CupBoard({ room }: Props): JSX.Element {
  const { stage, players } = room.info.cup;
  return (
    <div class="cup-board" data-many={players.length > 4}>
      {stage === 'podium' ? <CupPodium room={room} /> : <Standings room={room} />}
    </div>
  );
}
