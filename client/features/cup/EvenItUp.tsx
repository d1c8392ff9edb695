import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../ui/Dialog.tsx';
import { Name } from '../../ui/Name.tsx';
import { seatTint } from '../../ui/tint.ts';
import { Handicap } from '../lobby/Handicap.tsx';
import type { RoomContext } from '../room/context.ts';

function HelpDialog({ room, onClose }: { room: RoomContext; onClose(): void }): JSX.Element {
  return (
    <Dialog title="Even it up" onClose={onClose}>
      <ol class="seats" aria-label="Help">
        {room.info.seats.map(
          ({ name }, seat) =>
            name && (
              <li key={seat} style={seatTint(seat)}>
                <b>{seat + 1}</b>
                <span class="name">
                  <Name name={name} />
                </span>
                <Handicap room={room} seat={seat} />
              </li>
            ),
        )}
      </ol>
      <form method="dialog" class="actions">
        <button type="submit" class="primary">
          Done
        </button>
      </form>
    </Dialog>
  );
}

/** Help for the youngest. It is in a dialog because a pad and a big screen have no room beside the standings. */
export function EvenItUpButton({ room }: { room: RoomContext }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="small" onClick={() => setOpen(true)}>
        Even it up
      </button>
      {open && <HelpDialog room={room} onClose={() => setOpen(false)} />}
    </>
  );
}
