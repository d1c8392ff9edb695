import type { JSX } from 'preact';
import crowd from '#text/crowd';
import t from '#text/lobby';
import { range } from '../../../shared/core/maths.ts';
import { SKILLS } from '../../../shared/match/bots.ts';
import type { Skill } from '../../../shared/match/game.ts';
import { MAX_HANDICAP } from '../../../shared/match/setup.ts';
import type { RoomProps } from '../../context/room.ts';
import type { SeatView } from '../../model/room/seats.ts';
import { botIn } from '../../model/room/steps.ts';
import { Button, RemoveButton } from '../../ui/Button.tsx';
import { Select } from '../../ui/Choice.tsx';
import { HelpMark, TeamBadge } from '../../ui/Name.tsx';
import { skillTitle } from '../../ui/titles.ts';
import s from './Seats.module.css';

export interface SeatProps extends RoomProps {
  seat: SeatView;
}

/** How much help a seat gets: a choice for whoever may change it. */
export function Handicap({ room, seat: view, class: look }: SeatProps & { class?: string }): JSX.Element {
  const { seat, name, handicap, may } = view;
  if (!may.setHelp) return <HelpMark amount={handicap} />;
  return (
    <Select
      class={look}
      aria-label={t.help.for({ name })}
      data-tone={handicap > 0 && 'good'}
      value={handicap}
      options={range(MAX_HANDICAP + 1)}
      name={(amount) => t.help.amount({ amount })}
      onChange={(amount) => room.send('handicap', { seat, handicap: amount })}
    />
  );
}

/** Shows a seat's team, and for whoever may change it moves the seat on to the next. */
function TeamButton({ room, seat: { seat, team, name, sessionId } }: SeatProps): JSX.Element {
  const { info, isHost, send } = room;
  if (team < 0 || !(isHost || sessionId === room.sessionId)) return <TeamBadge team={team} />;
  return (
    <Button
      kind="small"
      title={crowd.changeTeam({ name })}
      onClick={() => send('team', { seat, team: (team + 1) % info.teams })}
    >
      <TeamBadge team={team} named />
    </Button>
  );
}

/** All that this device may change about a seat. */
export function SeatControls({ room, seat: view }: SeatProps): JSX.Element {
  const { seat, name, sessionId, slot, skill, may } = view;
  const setBot = (to: Skill | null): void => room.send('bot', { seat, skill: to });
  function remove(): void {
    if (may.changeBot) setBot(null);
    else room.client.people.removing.value = { sessionId, name, slot };
  }
  return (
    <>
      {may.changeBot && (
        <Select
          class={s.select}
          aria-label={t.seat.skillOf({ seat: seat + 1 })}
          value={skill as Skill}
          options={SKILLS}
          name={skillTitle}
          onChange={setBot}
        />
      )}
      <Handicap room={room} seat={view} class={s.select} />
      <TeamButton room={room} seat={view} />
      {may.addBot && (
        <Button kind="small" onClick={() => room.take({ commands: [botIn(seat)] })}>
          {t.steps.addBot()}
        </Button>
      )}
      {(may.changeBot || may.remove) && <RemoveButton small={room.device === 'page'} name={name} onClick={remove} />}
    </>
  );
}
