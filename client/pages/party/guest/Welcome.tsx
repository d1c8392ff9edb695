import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import t from '#text/party-guest';
import { NameBox } from '../../../features/people/NameBox.tsx';
import { Button } from '../../../ui/Button.tsx';
import { GameTitle } from '../../../ui/GameTitle.tsx';
import { OrganiserControls } from '../organiser/Organiser.tsx';
import { OwnTeam } from '../TeamChoice.tsx';
import { Group, type GuestProps, GuestSheet, News } from './GuestSheet.tsx';

interface Props extends GuestProps {
  onEditing(editing: boolean): void;
  onDone(): void;
}

export function Welcome({ onEditing, onDone, ...props }: Props): JSX.Element {
  const { client, info, card } = props.party;
  const early = info.stage === 'lobby';
  const label = t.welcome.go({ early });
  // A heat may take the page from someone who is typing. Leaving the box saves their name.
  useLayoutEffect(() => () => document.querySelector<HTMLElement>('input:focus')?.blur(), []);
  return (
    <GuestSheet {...props}>
      <News>{t.welcome.title()}</News>
      <OwnTeam party={props.party} />
      {info.madeUpNames ? (
        <>
          <strong>{t.welcome.youAre({ name: client.people.profile.value?.name ?? '' })}</strong>
          <Button kind="primary" onClick={onDone}>
            {label}
          </Button>
        </>
      ) : (
        <NameBox people={client.people} next={{ label, go: onDone }} onEditing={onEditing} />
      )}
      <Group>
        <GameTitle card={card} />
        <p>{t.welcome[early ? 'early' : 'late']({ count: info.guests })}</p>
      </Group>
      <OrganiserControls party={props.party} />
    </GuestSheet>
  );
}
