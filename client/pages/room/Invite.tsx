import type { JSX } from 'preact';
import { isLocalOnly, shareLink } from '../../net/site.ts';
import { AddressChooser } from '../../ui/AddressChooser.tsx';
import { LinkBox } from '../../ui/LinkBox.tsx';
import { Qr } from '../../ui/Qr.tsx';

/** `full` is whether every seat is taken. A small screen then puts chat first. */
export function Invite({ code, locked, full }: { code: string; locked?: boolean; full?: boolean }): JSX.Element {
  const link = shareLink(`r/${code}`);
  return (
    <section class="invite" data-full={full}>
      <Qr link={link} />
      <div>
        <h2>Invite</h2>
        <p class="code" translate={false}>
          {code}
        </p>
        <a href={`r/${code}/tv`} target="_blank" rel="noopener">
          Big screen
        </a>
      </div>
      <LinkBox link={link} label="Link to this room" />
      {locked && <p>The seats are locked: whoever comes can only watch.</p>}
      {isLocalOnly(link) && (
        <p class="bad">
          This link works only on this machine. For friends to join, connect it to a network or set PUBLIC_URL.
        </p>
      )}
      <AddressChooser />
    </section>
  );
}
