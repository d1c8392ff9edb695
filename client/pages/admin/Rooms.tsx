import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FORMATS } from '../../../shared/formats/index.ts';
import { type LiveRoom, PAGE_ROWS, wordsIn } from '../../../shared/protocol/admin.ts';
import { capitalised, counted } from '../../ui/format.ts';
import type { AdminClient } from './admin-client.ts';
import { ListSection } from './ListSection.tsx';
import { RowAction } from './RowAction.tsx';

function describe({ code, shown, summary, party }: LiveRoom) {
  if (party) {
    const detail = `${capitalised(party.stage)} · heat ${party.heat} of ${party.heats}`;
    return { code, kind: 'party', title: `Party of ${counted(party.guests, 'guest')}`, names: [], detail };
  }
  const { game, mode, phase, players, queued, spectators } = summary as NonNullable<typeof summary>;
  const detail = `${capitalised(phase)} · ${queued} queueing · ${spectators} watching${shown ? '' : ' · not on the front page'}`;
  const title = `${capitalised(game)}, ${FORMATS[mode].title.toLowerCase()}`;
  return { code, kind: 'room', title, names: players.map(({ name }) => name), detail };
}

/** By part of its code, its title or a name, or by a link with either of its codes. */
function isFound(room: LiveRoom, search: string): boolean {
  const wanted = search.trim().normalize().toLowerCase();
  const { code, title, names } = describe(room);
  return (
    [code, room.watchCode].some((each) => wordsIn(wanted).includes(each.toLowerCase())) ||
    [code, title, ...names].some((text) => text.toLowerCase().includes(wanted))
  );
}

export function Rooms({
  admin,
  rooms,
  onChange,
}: {
  admin: AdminClient;
  rooms: LiveRoom[];
  onChange(): void;
}): JSX.Element {
  const [page, setPage] = useState({ search: '', offset: 0 });
  const rows = rooms
    .filter((room) => isFound(room, page.search))
    .map(describe)
    // By code, so that no row moves from under the pointer as people come and go.
    .sort((a, b) => a.kind.localeCompare(b.kind) || a.code.localeCompare(b.code))
    .slice(page.offset, page.offset + PAGE_ROWS);
  return (
    <ListSection title="Rooms and parties" hint="Code, name or link" page={page} onPage={setPage} count={rows.length}>
      {rows.map(({ code, kind, title, names, detail }) => (
        <li key={code}>
          <div>
            <strong>
              <code>{code}</code> {title}
            </strong>
            <span class="admin-names">
              {names.map((name, index) => (
                <bdi key={index}>{name}</bdi>
              ))}
            </span>
            <small>{detail}</small>
          </div>
          <a href={`r/${code}/watch`} target="_blank" rel="noopener">
            Watch
          </a>
          <RowAction
            verb="Close"
            what={`${kind} ${code}`}
            consequence="Everyone is sent away, and what is in play ends as it stands."
            onConfirm={() => admin.request('DELETE', `rooms/${code}`).then(onChange)}
          />
        </li>
      ))}
    </ListSection>
  );
}
