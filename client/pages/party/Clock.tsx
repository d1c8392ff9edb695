import type { JSX } from 'preact';
import t from '#text/party';
import { formatNumber } from '../../../shared/text/locale.ts';
import type { PartyProps } from '../../context/party.ts';
import { clockOf, holdOf } from '../../model/party/clock.ts';
import { classes } from '../../ui/classes.ts';
import s from './Clock.module.css';

export function Clock({ party, class: name }: PartyProps & { class?: string }): JSX.Element | null {
  const clock = clockOf(party);
  if (!clock) return null;
  return (
    <span class={classes(s.clock, name)} role="timer">
      <span class={classes(clock.hurry && s.hurry)}>{formatNumber(clock.seconds)}</span>
    </span>
  );
}

/** Says why the clock stands still, if it does. With `over` it lies over its positioned parent. */
export function HoldNotice({ party, over }: PartyProps & { over?: boolean }): JSX.Element {
  const hold = holdOf(party);
  const trouble = party.client.trouble.value;
  return (
    <div class={classes(s.notice, over && s.over, over && hold?.stopsPlay && s.stopped)} role="status">
      {trouble && <p>{trouble}</p>}
      {over && hold?.stopsPlay ? (
        <>
          <strong>{hold.resumeIn > 0 ? formatNumber(hold.resumeIn) : t.hold.organiser()}</strong>
          <p>{t.stopped[hold.kind]()}</p>
        </>
      ) : (
        hold && <p>{t.hold[hold.kind]()}</p>
      )}
    </div>
  );
}
