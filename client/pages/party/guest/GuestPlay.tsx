import { type ReadonlySignal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import partyText from '#text/party';
import t from '#text/party-guest';
import type { RunReport } from '../../../../shared/protocol/party.ts';
import { say } from '../../../../shared/text/catalogue.ts';
import { formatNumber } from '../../../../shared/text/locale.ts';
import type { PartyContext, PartyProps } from '../../../context/party.ts';
import { practiceFeed } from '../../../feeds/practice.ts';
import { Cabinet, Strip } from '../../../field/Cabinet.tsx';
import { Badge, Callout, Count, Help } from '../../../field/Callout.tsx';
import { Field, FieldLoading, type HudState } from '../../../field/Field.tsx';
import { Gesture } from '../../../field/Gesture.tsx';
import { PlayLayout } from '../../../field/PlayLayout.tsx';
import { SpokenScore } from '../../../field/SpokenStandings.tsx';
import { controlsHelp, touching } from '../../../field/touch.ts';
import { useControls, useKeyboardForPlay } from '../../../field/use-controls.ts';
import { seatOfGuest } from '../../../kit/palette.ts';
import { holdOf } from '../../../model/party/clock.ts';
import { hasRuns, isRaid, progressOf } from '../../../model/party/party.ts';
import { chaseOf, hasPlaceInHeat } from '../../../model/party/standing.ts';
import { whenShown } from '../../../net/visibility.ts';
import { TeamBadge } from '../../../ui/Name.tsx';
import shared from '../../../ui/shared.module.css';
import { joined } from '../../../ui/titles.ts';
import { Clock, HoldNotice } from '../Clock.tsx';
import { Sent, Twist } from '../Deliveries.tsx';
import { RaidHealth } from '../RaidHealth.tsx';
import s from './GuestPlay.module.css';
import type { GuestProps } from './GuestSheet.tsx';
import { RaidOutcome } from './RaidOutcome.tsx';

type Hud = ReadonlySignal<HudState | undefined>;

/** The score, the place, and who is next to pass. */
function Race({ party, report, hud }: PartyProps & { report: RunReport; hud: Hud }): JSX.Element {
  const score = hud.value?.scores[0] ?? 0;
  const chase = chaseOf(report, score);
  const isPlaced = !isRaid(party) && hasPlaceInHeat(report, score);
  return (
    <>
      <b class={shared.figure} data-testid="score">
        {formatNumber(score)}
      </b>
      <SpokenScore score={score} place={isPlaced ? report.place : 0} count={report.of} />
      {isRaid(party) && !report.sent ? (
        <RaidHealth party={party} />
      ) : (
        <p class={s.news}>
          {isPlaced && <b>{t.play.place(report)}</b>}
          {report.sent ? <Sent {...report.sent} /> : chase && <span class={s.chase}>{say(t.play.chase, chase)}</span>}
        </p>
      )}
    </>
  );
}

function Practising({ party }: PartyProps): JSX.Element {
  const { client, info, card } = party;
  const name = client.people.profile.value?.name ?? '';
  const waiting = joined(t.welcome.youAre({ name }), partyText.players({ count: info.guests }));
  const goal =
    client.run.value === 'missed' ? (
      t.play.nextHeat()
    ) : info.twist ? (
      <Twist party={party} />
    ) : (
      <span class={s.goal}>{card.text.modes.heat?.()}</span>
    );
  return (
    <>
      <b class={s.practice}>{t.play.practice()}</b>
      <p class={s.news}>{info.stage === 'lobby' ? waiting : goal}</p>
    </>
  );
}

interface CallsProps extends PartyProps {
  report?: RunReport;
  hud: Hud;
  /** They have yet to move in this practice. */
  untouched: boolean;
}

function Calls({ party, report, hud, untouched }: CallsProps): JSX.Element {
  const { info, card } = party;
  if (info.raid.outcome) return <RaidOutcome party={party} damage={(report && hud.value?.scores[0]) ?? 0} />;
  const count = info.hold ? 0 : (hud.value?.countdown ?? 0);
  const help = <Help>{controlsHelp(card)}</Help>;
  if (!report) {
    return (
      <Callout clear>
        {untouched && touching.value && <Gesture card={card} />}
        {untouched && help}
      </Callout>
    );
  }
  return (
    <Callout>
      {(report.failed && <Help>{t.play.failed()}</Help>) ||
        (info.secondsLeft === 0 && <strong>{partyText.timeUp()}</strong>) ||
        (count > 0 && (
          <>
            {isRaid(party) ? <Help>{card.text.modes.heat?.()}</Help> : <Badge>{t.play.counts()}</Badge>}
            <Twist party={party} />
            <Count count={count} />
            {help}
          </>
        ))}
    </Callout>
  );
}

/** Asks for the heat's run as soon as it can be drawn, and again after any break. */
function useRun(party: PartyContext): void {
  const {
    client,
    info: { stage, stretch },
    game,
  } = party;
  useLayoutEffect(
    () => whenShown(() => hasRuns(party) && game && client.play()),
    [stage, stretch, game, client.connections.value],
  );
}

/** The lobby's game to try, the practice and the heat are one page, so that thumbs stay where they are. */
export function GuestPlay({ party, tools }: GuestProps): JSX.Element {
  const { client, info, card, game, field } = party;
  const { stage } = info;
  const playArea = useRef<HTMLElement>(null);
  const hud = useSignal<HudState | undefined>(undefined);
  const stopped = holdOf(party)?.stopsPlay;
  const controls = useControls(card, playArea, { field, running: !stopped });
  const [tried, setTried] = useState('');
  const run = client.run.value;
  const practice = useMemo(
    () =>
      game &&
      practiceFeed(
        game,
        seatOfGuest(party.me),
        () => {
          const input = controls.sample();
          if (input.x || input.y || input.aim) setTried(`${game.id} ${stage}`);
          return input;
        },
        info.twist || undefined,
      ),
    [game, stage === 'lobby', party.me.team, info.twist],
  );
  const feed = typeof run === 'object' ? run.feed : practice;
  client.sample = () => controls.sample();
  useRun(party);
  useKeyboardForPlay(typeof run === 'object', (hud.peek()?.countdown ?? 0) > 0);
  const report = typeof run === 'object' ? run.report : undefined;
  const title =
    stage === 'lobby'
      ? t.play.waiting()
      : isRaid(party)
        ? card.text.title()
        : t.play.title({ ...progressOf(party), game: card.text.title() });
  const strip = (
    <Strip class={s.strip}>
      <TeamBadge team={party.me.team} />
      {report ? <Race party={party} report={report} hud={hud} /> : <Practising party={party} />}
      <Clock party={party} />
    </Strip>
  );
  return (
    <PlayLayout {...{ card, field, playArea, tools, stage }} heading={<h1>{title}</h1>} line={client.line}>
      <Cabinet card={card} field={field} hud={strip}>
        {feed ? <Field card={card} feed={feed} hud={hud} paused={report && stopped} /> : <FieldLoading />}
        {feed && <Calls {...{ party, report, hud }} untouched={tried !== `${card.id} ${stage}`} />}
        <HoldNotice party={party} over />
      </Cabinet>
    </PlayLayout>
  );
}
