import type { JSX } from 'preact';
import t from '#text/local-players';
import type { RoomProps } from '../../context/room.ts';
import { gamepads } from '../../controls/gamepad-list.ts';
import { ownersOfPads } from '../../model/room/local-players.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog, DialogActions } from '../../ui/Dialog.tsx';
import { Name } from '../../ui/Name.tsx';
import { pressingPad } from '../../ui/navigation/navigation.ts';
import { doubt, sofaOf } from './roster.ts';

/** A browser cannot tell gamepads of one model apart, so when one of those wakes, only its player knows whose it is. */
export function WhosePad({ room }: RoomProps): JSX.Element | null {
  if (!doubt.value) return null;
  const { pad, among } = doubt.value;
  const answer = (number: number): void => gamepads.identify(among.find((each) => each === pressingPad) ?? pad, number);
  return (
    <Dialog title={t.whose.title()} onClose={() => gamepads.identify(pad, pad)}>
      <p>{t.whose.choose()}</p>
      <DialogActions>
        {ownersOfPads(sofaOf(room), among).map(({ name, number }) => (
          <Button key={number} onClick={() => answer(number)}>
            <Name name={name} />
          </Button>
        ))}
      </DialogActions>
    </Dialog>
  );
}
