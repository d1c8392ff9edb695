import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import t from '#text/admin';
import { type LiveRoom, PAGE_ROWS, wordsIn } from '../../../shared/protocol/admin.ts';
import { NewTabLink } from '../../ui/Layout.tsx';
import { gameTitle, joined, modeTitle } from '../../ui/titles.ts';
import type { AdminClient } from './admin-client.ts';
import { ListSection } from './ListSection.tsx';
import { Row, RowAction } from './Row.tsx';

function describe({ code, shown, summary, party }: LiveRoom) {
  if (party) {
    const details = [t.rooms.stages[party.stage](), t.rooms.heat(party)];
    return { code, kind: 'party', title: t.rooms.party(party), names: [], details };
  }
  const { game, mode, phase, players, queued, spectators } = summary as NonNullable<typeof summary>;
  const details = [t.rooms.phases[phase](), t.rooms.queued({ queued }), t.rooms.watching({ spectators })];
  if (!shown) details.push(t.rooms.notShown());
  const title = joined(gameTitle(game), modeTitle(mode));
  return { code, kind: 'room', title, names: players.map(({ name }) => name), details };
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

interface Props {
  admin: AdminClient;
  rooms: LiveRoom[];
  onChange(): void;
}

export function Rooms({ admin, rooms, onChange }: Props): JSX.Element {
  const [page, setPage] = useState({ search: '', offset: 0 });
  const rows = rooms
    .filter((room) => isFound(room, page.search))
    .map(describe)
    // By code, so that no row moves from under the pointer as people come and go.
    .sort((a, b) => a.kind.localeCompare(b.kind) || a.code.localeCompare(b.code))
    .slice(page.offset, page.offset + PAGE_ROWS);
  return (
    <ListSection text={t.rooms} page={page} onPage={setPage} count={rows.length}>
      {rows.map(({ code, kind, title, names, details }) => (
        <Row
          key={code}
          details={details}
          title={
            <>
              <strong>
                <code>{code}</code> {title}
              </strong>
              {names.map((name, index) => (
                <bdi key={index}>{name}</bdi>
              ))}
            </>
          }
        >
          <NewTabLink href={`r/${code}/watch`}>{t.rooms.watch()}</NewTabLink>
          <RowAction
            verb="close"
            action={t.rooms.close({ kind, code })}
            consequence={t.rooms.consequence()}
            onConfirm={() => admin.request('DELETE', `rooms/${code}`).then(onChange)}
          />
        </Row>
      ))}
    </ListSection>
  );
}
