import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import t from '#text/party-organiser';
import type { GuestInfo } from '../../../../shared/protocol/party.ts';
import type { PartyProps } from '../../../context/party.ts';
import { Button } from '../../../ui/Button.tsx';
import { Done } from '../../../ui/Dialog.tsx';
import { Name } from '../../../ui/Name.tsx';
import { showToast } from '../../../ui/Toast.tsx';
import { TeamChoice } from '../TeamChoice.tsx';
import s from './Organiser.module.css';

/** Every guest, in order of arrival, so that a row stays where it is when its guest is moved. */
export function TeamMembers({ party: { client, info } }: PartyProps): JSX.Element {
  const [guests, setGuests] = useState<GuestInfo[]>([]);
  const showAfter = (change?: Promise<unknown>): void =>
    void Promise.resolve(change)
      .then(() => client.request('teams'))
      .then(setGuests, showToast);
  useEffect(() => showAfter(), [info.teamRows.map(({ size }) => size).join()]);
  return (
    <>
      {guests.map(({ guestId, name, bot, team }) => (
        <div key={guestId} class={s.member}>
          <Name name={name} bot={bot} />
          <TeamChoice
            label={name}
            teams={info.teams}
            value={team}
            onChange={(to) => showAfter(client.request('move', { guestId, team: to }))}
          />
        </div>
      ))}
      <Done>
        {info.stage === 'lobby' && <Button onClick={() => showAfter(client.request('shuffle'))}>{t.shuffle()}</Button>}
      </Done>
    </>
  );
}
