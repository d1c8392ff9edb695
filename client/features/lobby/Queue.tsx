import type { ComponentChildren, JSX } from 'preact';
import t from '#text/lobby';
import { say } from '../../../shared/text/catalogue.ts';
import { formatNumber } from '../../../shared/text/locale.ts';
import type { RoomProps } from '../../context/room.ts';
import { queueOf } from '../../model/room/seats.ts';
import { RemoveButton } from '../../ui/Button.tsx';
import { bold, Panel } from '../../ui/Layout.tsx';
import { Name, You } from '../../ui/Name.tsx';
import s from './Queue.module.css';

/** How many are listed, by device. */
const SHOWN = { page: 6, pad: 3, screen: 3 };

/** Who is up next. Children are ways in, and with any the panel is shown even while nobody waits. */
export function Queue({ room, children }: RoomProps & { children?: ComponentChildren }): JSX.Element | null {
  const { client, device, queued } = room;
  const { rows, length, rule } = queueOf(room, SHOWN[device]);
  if (length === 0 && !children) return null;
  const notes = [
    queued >= 0 && queued < length && device !== 'screen' && t.queue.yours({ place: queued + 1, length }),
    (queued < 0 || device === 'screen') && length > rows.length && t.queue.more({ count: length - rows.length }),
    length === 0 && t.queue.empty(),
    device === 'page' && say(t.queue.rule, rule),
  ].filter(Boolean);
  return (
    <Panel title={t.queue.title()} data-testid="queue">
      {length > 0 && (
        <ol class={s.lines}>
          {rows.map(({ place, sessionId, name, slot, bot, isYou, mayRemove }) => (
            <li key={place}>
              <b>{formatNumber(place)}</b>
              <Name name={name} bot={bot} />
              {isYou && <You />}
              {mayRemove && device === 'page' && (
                <RemoveButton
                  small
                  name={name}
                  onClick={() => (client.people.removing.value = { sessionId, name, slot })}
                />
              )}
            </li>
          ))}
        </ol>
      )}
      {notes.length > 0 && <p>{notes.join(' ')}</p>}
      {children}
    </Panel>
  );
}

interface TallyProps extends RoomProps {
  /** Only this many, and only their wins. */
  brief?: number;
  class?: string;
}

export function Tally({ room: { info, format }, brief, class: name }: TallyProps): JSX.Element | null {
  // Someone playing alone has nobody to be compared with, and most of a crowd have no wins to show.
  if (format.crowd || info.tally.length < (format.singlePlayer ? 2 : 1)) return null;
  // A cup has its own standings, which may be in another order.
  if (info.cup.stage) return null;
  return (
    <Panel title={t.tally.title()} class={name} data-testid="tally">
      <ol class={s.lines}>
        {info.tally.slice(0, brief).map(({ name, wins, played, bot }, place) => (
          <li key={place}>
            <Name name={name} bot={bot} />
            <span>{brief ? t.tally.wins({ wins, b: bold }) : t.tally.winsIn({ wins, played, b: bold })}</span>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
