import type { JSX } from 'preact';
import t from '#text/room';
import type { RoomProps } from '../../context/room.ts';
import { mayChoose } from '../../model/room/steps.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Pixels.tsx';
import s from './ControllerOffer.module.css';
import { switchPage } from './switch-page.ts';

/** The way to the pad, for someone who is probably in front of the big screen whose QR code they scanned. */
export function ControllerOffer({ room }: RoomProps): JSX.Element | null {
  if (room.info.screens === 0 || !mayChoose(room).usePad) return null;
  return (
    <Button class={s.offer} onClick={() => switchPage(room, 'pad')}>
      <Icon name="pad" />
      {t.usePad()}
    </Button>
  );
}
