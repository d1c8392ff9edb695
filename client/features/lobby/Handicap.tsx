import type { JSX } from 'preact';
import t from '#text/lobby';
import { range } from '../../../shared/core/maths.ts';
import { MAX_HANDICAP } from '../../../shared/match/setup.ts';
import type { RoomProps } from '../../context/room.ts';
import type { SeatView } from '../../model/room/seats.ts';
import { Select } from '../../ui/Choice.tsx';
import { HelpMark } from '../../ui/Name.tsx';

interface Props extends RoomProps {
  seat: SeatView;
  class?: string;
}

/** How much help a seat gets: a choice for whoever may change it. */
export function Handicap({ room, seat: { seat, name, handicap, may }, class: look }: Props): JSX.Element {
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
