import './offer.css';
import type { JSX } from 'preact';
import { Pixels } from '../../ui/Pixels.tsx';
import type { RoomContext } from '../room/context.ts';
import { canBePad, switchPage } from '../room/switch-page.ts';

const PAD = `
  ..222222222222..
  .22222222222222.
  2222k222222r2222
  222kkk2222y2g222
  2222k222222b2222
  2222222222222222
  22222......22222
  .333........333.`;

/** The way to the pad, for someone who is probably in front of the big screen whose QR code they scanned. */
export function ControllerOffer({ room }: { room: RoomContext }): JSX.Element | null {
  if (room.info.screens === 0 || !canBePad(room)) return null;
  return (
    <button type="button" class="controller-offer" onClick={() => switchPage(room, 'pad')}>
      <Pixels art={PAD} colour="white" />
      Use as a controller
    </button>
  );
}
