import type { JSX } from 'preact';
import t from '#text/room';
import type { RoomProps } from '../../context/room.ts';
import { hasFreeSeat } from '../../model/room/room.ts';
import { isLocalOnly, shareLink } from '../../net/site.ts';
import { AddressChooser } from '../../ui/AddressChooser.tsx';
import { classes } from '../../ui/classes.ts';
import { NewTabLink, Panel } from '../../ui/Layout.tsx';
import { LinkBox } from '../../ui/LinkBox.tsx';
import { Qr } from '../../ui/Qr.tsx';
import s from './RoomPage.module.css';

export function Invite({ room }: RoomProps): JSX.Element {
  const { client, info } = room;
  const link = shareLink(`r/${client.code}`);
  return (
    <Panel class={classes(!hasFreeSeat(room) && s.afterChat)} data-testid="invite">
      <div class={s.invite}>
        <Qr link={link} />
        <div>
          <h2>{t.invite.title()}</h2>
          <p class={s.code} translate={false}>
            {client.code}
          </p>
          <NewTabLink href={`r/${client.code}/tv`}>{t.invite.bigScreen()}</NewTabLink>
        </div>
      </div>
      <LinkBox link={link} label={t.invite.link()} />
      {info.locked && <p>{t.invite.locked()}</p>}
      {isLocalOnly(link) && <p data-tone="bad">{t.invite.localOnly()}</p>}
      <AddressChooser />
    </Panel>
  );
}
