import type { JSX } from 'preact';
import t from '#text/lobby';
import type { RoomContext } from '../../context/room.ts';
import { Dialog, DialogActions, DialogButton } from '../../ui/Dialog.tsx';
import { HelpList } from './Seats.tsx';

/** Help for the youngest, where the seats are not listed. */
export function EvenItUpButton({ room }: { room: RoomContext }): JSX.Element {
  const dialog = (close: () => void): JSX.Element => (
    <Dialog title={t.help.evenItUp()} onClose={close}>
      <HelpList room={room} />
      <DialogActions />
    </Dialog>
  );
  return (
    <DialogButton kind="small" dialog={dialog}>
      {t.help.evenItUp()}
    </DialogButton>
  );
}
