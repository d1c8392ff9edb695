// What the big screen shows in each stage but the final.
import type { JSX } from 'preact';
import { Demo } from '../../../field/Demo.tsx';
import { Field } from '../../../field/Field.tsx';
import { Gesture } from '../../../field/Gesture.tsx';
import { cardOf } from '../../../games/index.ts';
import { isLocalOnly, shareLink } from '../../../net/site.ts';
import { AddressChooser } from '../../../ui/AddressChooser.tsx';
import { Confetti } from '../../../ui/Confetti.tsx';
import { counted } from '../../../ui/format.ts';
import { GameTitle } from '../../../ui/GameTitle.tsx';
import { Climb } from '../../../ui/Leaders.tsx';
import { Name } from '../../../ui/Name.tsx';
import { Podium, ResultsLink } from '../../../ui/Podium.tsx';
import { Qr } from '../../../ui/Qr.tsx';
import { heatClock, type PartyContext } from '../context.ts';
import { UnfinishedParty } from '../EarlierParties.tsx';
import { guestTint, TopFive } from '../parts.tsx';

interface Props {
  party: PartyContext;
}

const REASONS = { leader: 'Leader', climber: 'Climbing', new: '' };

export function ScreenLobby({ party: { client, info, me } }: Props): JSX.Element {
  const link = shareLink(`r/${client.code}`);
  const newestFirst = info.arrivals.toSorted((a, b) => b.guestId - a.guestId);
  return (
    <div class="screen-lobby">
      <section class="door">
        <h2>{info.locked ? 'The door is closed' : 'Scan to play'}</h2>
        <Qr link={link} />
        <p>
          or go to <b translate={false}>{shareLink('').replace(/^https?:\/\/|\/$/g, '')}</b>
        </p>
        <p class="code" translate={false}>
          {client.code}
        </p>
      </section>
      <section class="crowd">
        <h2>{info.guests > 0 ? counted(info.guests, 'player') : 'Waiting for players…'}</h2>
        {isLocalOnly(link) && (
          <p class="bad">Phones cannot reach this address. Connect this computer to the Wi-Fi, or set PUBLIC_URL.</p>
        )}
        <AddressChooser />
        {me.organiser && info.guests === 0 && <UnfinishedParty except={client.code} />}
        <ul class="arrivals" aria-label="Players" data-many={info.guests > 12}>
          {newestFirst.map(({ guestId, name, bot }) => (
            <li key={guestId} style={guestTint(guestId)}>
              <Name name={name} bot={bot} />
            </li>
          ))}
        </ul>
        <p class="line-up" data-many={info.games.length > 4}>
          {info.games
            .flatMap((id) => cardOf(id) ?? [])
            .map((card, index) => (
              <GameTitle key={index} card={card} />
            ))}
        </p>
      </section>
    </div>
  );
}

export function ScreenPractice({ party: { card } }: Props): JSX.Element {
  return (
    <div class="screen-practice">
      <div class="glass">
        <Demo card={card} mode="heat" />
      </div>
      <section>
        <h2>
          <GameTitle card={card} />
        </h2>
        <p class="goal">{card.text.modes.heat?.()}</p>
        <Gesture card={card} />
        <p>{card.text.help.touch()}</p>
        <p class="prompt">Try it now on your phone</p>
      </section>
    </div>
  );
}

export function ScreenHeat({ party: { client, info, card } }: Props): JSX.Element {
  const boards = client.boards.value;
  const { count, left } = heatClock(info);
  const call = count > 0 ? count : left === 0 && 'Time!';
  return (
    <div class="screen-heat">
      <div class="boards" data-count={boards.length}>
        {boards.map(({ guestId, name, bot, reason, feed }, slot) => (
          <figure key={slot} style={guestTint(guestId)}>
            <figcaption key={name}>
              <Name name={name} bot={bot} />
              {REASONS[reason] && <b>{REASONS[reason]}</b>}
            </figcaption>
            <div class="glass">
              <Field card={card} feed={feed} silent paused={info.hold !== ''} />
            </div>
          </figure>
        ))}
      </div>
      <section>
        <h2>
          <GameTitle card={card} />
        </h2>
        <TopFive info={info} />
      </section>
      {call && !info.hold && (
        <strong class="call" key={call}>
          {call}
        </strong>
      )}
    </div>
  );
}

export function ScreenStandings({ party: { info, next } }: Props): JSX.Element {
  const { climber, heat, games, leaders } = info;
  return (
    <div class="screen-standings">
      <section>
        <h2>{leaders.length > 0 ? 'Standings' : 'Nobody played that one'}</h2>
        <TopFive info={info} />
      </section>
      <aside>
        {climber.guestId > 0 && (
          <section class="climber">
            <h2>Biggest climber</h2>
            <Name name={climber.name} />
            <Climb places={climber.climbed} />
          </section>
        )}
        <section>
          <h2>{heat < games.length ? 'Next' : next ? 'Next: the final' : 'Next: the podium'}</h2>
          {next && <GameTitle card={next} />}
        </section>
      </aside>
    </div>
  );
}

export function ScreenPodium({ party: { info } }: Props): JSX.Element {
  return (
    <div class="screen-podium">
      <h2>And the winner is…</h2>
      <Podium top={info.leaders} moreTied={info.moreTied} byFinal={info.placedByFinal} reveal />
      <Confetti />
      {info.resultsId && <ResultsLink id={info.resultsId} />}
    </div>
  );
}
