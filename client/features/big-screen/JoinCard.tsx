import './join-card.css';
import type { JSX } from 'preact';
import { isLocalOnly, shareLink } from '../../net/site.ts';
import { AddressChooser } from '../../ui/AddressChooser.tsx';
import { Qr } from '../../ui/Qr.tsx';

/** The way in from a phone, to a room or else to the front page. It takes whatever space is left. */
export function JoinCard({ code, locked }: { code?: string; locked?: boolean }): JSX.Element {
  const link = shareLink(code ? `r/${code}` : '');
  return (
    <section class="tv-join">
      <div>
        <Qr link={link} />
        <div>
          <h2>{locked ? 'Locked. Scan to watch' : 'Scan to play'}</h2>
          <p class="address">
            <bdi translate={false}>{shareLink('').replace(/^https?:\/\/|\/$/g, '')}</bdi>
          </p>
          {code && (
            <p class="code" translate={false}>
              {code}
            </p>
          )}
          {isLocalOnly(link) && <p class="bad">Phones cannot reach this address.</p>}
          <AddressChooser />
        </div>
      </div>
    </section>
  );
}
