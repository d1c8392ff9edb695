import type { JSX } from 'preact';
import partyText from '#text/party';
import t from '#text/party-screen';
import { formatNumber } from '../../../../shared/text/locale.ts';
import type { PartyProps } from '../../../context/party.ts';
import { keysHelp } from '../../../controls/key-names.ts';
import { Glass } from '../../../field/Cabinet.tsx';
import { Demo } from '../../../field/Demo.tsx';
import { Field } from '../../../field/Field.tsx';
import { Gesture } from '../../../field/Gesture.tsx';
import { clockOf } from '../../../model/party/clock.ts';
import { GameTitle } from '../../../ui/GameTitle.tsx';
import { bold } from '../../../ui/Layout.tsx';
import { Name, TeamBadge } from '../../../ui/Name.tsx';
import { Flights, Twist } from '../Deliveries.tsx';
import { guestTint, Race } from '../Leaders.tsx';
import { Column, Columns, Goal, Prompt } from './Columns.tsx';
import s from './ScreenHeat.module.css';

export function ScreenPractice({ party }: PartyProps): JSX.Element {
  const { info, card, field } = party;
  const { help, modes } = card.text;
  return (
    <Columns>
      <Glass field={field} class={s.demo}>
        <Demo card={card} mode="heat" chosen={{ twist: info.twist || undefined }} />
      </Glass>
      <Column>
        <h2 class={s.game}>
          <GameTitle card={card} />
        </h2>
        <Twist party={party} />
        <Goal>{modes.heat?.()}</Goal>
        <Gesture card={card} class={s.gesture} />
        <p>
          {t.practice.touch({ help: help.touch(), b: bold })}
          <br />
          {t.practice.keys({ help: keysHelp(card), b: bold })}
        </p>
        <Prompt>{t.practice.try()}</Prompt>
      </Column>
    </Columns>
  );
}

export function ScreenHeat({ party }: PartyProps): JSX.Element {
  const { client, info, card, field } = party;
  const boards = client.boards.value;
  const { count = 0, seconds } = clockOf(party) ?? {};
  const isUpright = field.width < field.height;
  const flights = info.attacks && <Flights party={party} />;
  const call = count > 0 ? formatNumber(count) : seconds === 0 && partyText.timeUp();
  return (
    <Columns class={s.heat} data-upright={isUpright}>
      <div class={s.boards}>
        {boards.map(({ guestId, name, bot, team, reason, feed }, slot) => (
          <figure key={slot} style={guestTint({ guestId, team })}>
            <figcaption>
              <span class={s.player}>
                <TeamBadge team={team} />
                <Name name={name} bot={bot} />
              </span>
              {reason !== 'new' && <b data-tone="accent">{t.board[reason]()}</b>}
            </figcaption>
            <Glass field={field} class={s.board}>
              <Field card={card} feed={feed} silent paused={info.hold !== ''} />
            </Glass>
          </figure>
        ))}
        {isUpright && flights}
      </div>
      <Column class={s.leaders} data-teams={info.teams > 0}>
        <h2>
          <GameTitle card={card} />
        </h2>
        {(isUpright || info.teams === 0) && <Twist party={party} />}
        <Race party={party} />
        {!isUpright && flights}
      </Column>
      {call && !info.hold && (
        <strong class={s.call} key={call} data-testid="call">
          {call}
        </strong>
      )}
    </Columns>
  );
}
