import type { JSX } from 'preact';
import { range } from '../../../shared/core/maths.ts';
import { modeRulesOf } from '../../../shared/match/modes.ts';
import { MAX_HANDICAP } from '../../../shared/match/setup.ts';
import { HelpMark } from '../../ui/Marks.tsx';
import type { RoomContext } from '../room/context.ts';

const HELP_NAMES = ['No help', 'A little help', 'More help', 'Most help'];

export const hasHandicaps = ({ ruleset, info }: RoomContext): boolean =>
  modeRulesOf(ruleset, info.mode)?.handicaps === true;

/** How much help a seat gets. The host and that seat's own player can change it. */
export function Handicap({ room, seat }: { room: RoomContext; seat: number }): JSX.Element {
  const { name, sessionId, handicap } = room.info.seats[seat];
  if (!room.isHost && sessionId !== room.sessionId) return <HelpMark amount={handicap} />;
  return (
    <select
      aria-label={`Help for ${name}`}
      data-helped={handicap > 0}
      value={handicap}
      onChange={(event) => room.send('handicap', { seat, handicap: Number(event.currentTarget.value) })}
    >
      {range(MAX_HANDICAP + 1).map((amount) => (
        <option key={amount} value={amount}>
          {HELP_NAMES[amount]}
        </option>
      ))}
    </select>
  );
}
