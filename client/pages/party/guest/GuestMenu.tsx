import type { JSX } from 'preact';
import partyText from '#text/party';
import t from '#text/party-guest';
import type { PartyProps } from '../../../context/party.ts';
import { Chat } from '../../../features/people/Chat.tsx';
import { NameBox } from '../../../features/people/NameBox.tsx';
import { PeopleButton } from '../../../features/people/PeoplePanel.tsx';
import { controlsHelp } from '../../../field/touch.ts';
import { isGuest } from '../../../model/party/party.ts';
import { LinkButton } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Actions, Panel } from '../../../ui/Layout.tsx';
import { SettingsButton } from '../../../ui/settings/SettingsButton.tsx';
import { OrganiserControls } from '../organiser/Organiser.tsx';
import { OwnTeam } from '../TeamChoice.tsx';

export function GuestMenu({ party, onClose }: PartyProps & { onClose(): void }): JSX.Element {
  const { client, info, me, card } = party;
  return (
    <Dialog title={partyText.stage.lobby()} onClose={onClose}>
      <OrganiserControls party={party} />
      <OwnTeam party={party} />
      {isGuest(party) && (
        <Panel title={t.menu.help()}>
          {info.stage !== 'final' && <strong>{card.text.modes.heat?.()}</strong>}
          <p>{controlsHelp(card)}</p>
          <p>{t.menu.points()}</p>
        </Panel>
      )}
      {!info.madeUpNames && <NameBox people={client.people} />}
      {info.chat && <Chat people={client.people} enabled isHost={me.organiser} />}
      <Actions>
        <SettingsButton />
        {!me.organiser && <PeopleButton people={client.people} isHost={false} />}
        <LinkButton href="./">{t.menu.leave()}</LinkButton>
      </Actions>
    </Dialog>
  );
}
