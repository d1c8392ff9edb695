import type { JSX } from 'preact';
import t from '#text/party-organiser';
import type { PartyProps } from '../../../context/party.ts';
import { Button } from '../../../ui/Button.tsx';
import { Done } from '../../../ui/Dialog.tsx';
import { Problem } from '../../../ui/Layout.tsx';
import { useFetched } from '../../../ui/loading.ts';
import { Name } from '../../../ui/Name.tsx';
import { showToast } from '../../../ui/Toast.tsx';
import { TeamChoice, TeamSizes } from '../TeamChoice.tsx';
import s from './Organiser.module.css';

/** Every guest, in order of arrival, so that a row stays where it is when its guest is moved. */
export function TeamMembers({ party }: PartyProps): JSX.Element {
  const { client, info } = party;
  const sizes = info.teamRows.map(({ size }) => size).join();
  const { value: guests = [], error, reload } = useFetched(() => client.request('teams'), [sizes]);
  return (
    <>
      {guests.map(({ guestId, name, bot, team }) => (
        <div key={guestId} class={s.member}>
          <Name name={name} bot={bot} />
          <TeamChoice
            label={name}
            teams={info.teams}
            value={team}
            onChange={(to) => client.request('move', { guestId, team: to }).then(reload, showToast)}
          />
        </div>
      ))}
      <Problem text={error?.message} />
      <Done>
        <TeamSizes party={party} />
        {info.stage === 'lobby' && (
          <Button onClick={() => client.request('shuffle').then(reload)}>{t.shuffle()}</Button>
        )}
      </Done>
    </>
  );
}
