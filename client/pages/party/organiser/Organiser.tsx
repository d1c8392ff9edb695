import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import common from '#text/common';
import partyText from '#text/party';
import t from '#text/party-organiser';
import type { PartyProps } from '../../../context/party.ts';
import { usePastParties } from '../../../context/past-parties.ts';
import { PeopleButton } from '../../../features/people/PeoplePanel.tsx';
import { type Control, clickerOf, controlsOf } from '../../../model/party/controls.ts';
import { openParty } from '../../../net/open.ts';
import { shareLink } from '../../../net/site.ts';
import { Button } from '../../../ui/Button.tsx';
import { Confirm } from '../../../ui/ConfirmButton.tsx';
import { classes } from '../../../ui/classes.ts';
import { Dialog, DialogActions, DialogButton } from '../../../ui/Dialog.tsx';
import { dateAndTime } from '../../../ui/format.ts';
import { NewTabLink } from '../../../ui/Layout.tsx';
import { Qr } from '../../../ui/Qr.tsx';
import { joined } from '../../../ui/titles.ts';
import s from './Organiser.module.css';
import { PartySettings } from './PartySettings.tsx';
import { TeamMembers } from './TeamMembers.tsx';
import { useClicker } from './use-clicker.ts';

/**
 * It warns before it shows the code, as a room full of cameras is pointing at the screen. The key goes in the fragment,
 * which browsers never send to a server.
 */
function PhoneControls({ party: { client } }: PartyProps): JSX.Element {
  const [shown, setShown] = useState(false);
  return (
    <>
      <p>{t.phone.warning()}</p>
      {shown ? (
        <Qr class={s.qr} link={shareLink(`r/${client.code}/watch#organiser=${client.options.organiserKey}`)} />
      ) : (
        <DialogActions>
          <Button kind="primary" onClick={() => setShown(true)}>
            {t.phone.show()}
          </Button>
        </DialogActions>
      )}
    </>
  );
}

function EarlierResults(): JSX.Element | null {
  const parties = usePastParties().filter(({ removed }) => !removed);
  if (parties.length === 0) return null;
  return (
    <DialogButton label={t.earlier()} heading={t.earlier()}>
      {parties.map(({ id, playedAt, players }) => (
        <NewTabLink key={id} href={`results/${id}`}>
          {joined(dateAndTime(playedAt), partyText.players({ count: players }))}
        </NewTabLink>
      ))}
    </DialogButton>
  );
}

/** The buttons that move the party on, and their questions. On the big screen a clicker works them too. */
function Controls({ party, onScreen }: PartyProps & { onScreen?: boolean }): JSX.Element {
  const controls = controlsOf(party);
  const [asking, setAsking] = useState<Control['kind']>();
  const asked = controls.find(({ kind }) => kind === asking);
  const close = (): void => setAsking(undefined);
  // A question about one stage must not be answered in the next.
  useEffect(() => setAsking(asked?.kind === 'end' ? 'end' : undefined), [party.info.stage]);
  function carryOut({ message }: Control): void {
    close();
    party.send(message);
  }
  const press = (control: Control): void => (control.question ? setAsking(control.kind) : carryOut(control));
  const { forward, back } = onScreen ? clickerOf(party) : {};
  const pressing = { forward: forward && (() => press(forward)), back: back && (() => press(back)) };
  const answering = asked?.question && onScreen && { forward: () => carryOut(asked), back: close };
  useClicker(answering || pressing, Boolean(answering));
  return (
    <>
      {controls.map((control) => (
        <Button
          key={control.kind === 'resume' ? 'hold' : control.kind}
          kind={control.primary ? 'primary' : undefined}
          data-default-focus={control.primary || control.kind === forward?.kind || undefined}
          // The second click of a double click would land on the next stage's button.
          onClick={({ detail }) => detail < 2 && press(control)}
        >
          {control.kind === back?.kind && <span aria-hidden="true">←</span>}
          {t.control[control.kind]()}
          {control.kind === forward?.kind && <span aria-hidden="true">→</span>}
        </Button>
      ))}
      {asked?.question && (
        <Dialog title={t.confirm[asked.question]()} onClose={close}>
          <Confirm
            expected
            warning={t.warning[asked.question]()}
            confirm={t.confirm[asked.question]()}
            onConfirm={() => carryOut(asked)}
          />
        </Dialog>
      )}
    </>
  );
}

/** The same on the big screen and on the organiser's phone. Nobody else has any. */
export function OrganiserControls({ party, onScreen }: PartyProps & { onScreen?: boolean }): JSX.Element | null {
  const { client, info, me } = party;
  const { stage, games, heatSeconds, final, finale, teams, attacks, twists, chat, madeUpNames } = info;
  // The key stays the same, so that the organiser's other devices can follow with their controls.
  async function hostAnother(): Promise<void> {
    const code = await openParty(
      { games, heatSeconds, final, finale, teams, attacks, twists, chat, madeUpNames },
      client.options.organiserKey,
    );
    await client.request('moveOn', code);
  }
  // The room is not to see who has help.
  const setHelp = onScreen
    ? undefined
    : (sessionId: string, helped: boolean) => client.request('help', { sessionId, helped });
  if (!me.organiser) return null;
  return (
    <nav class={classes(s.controls, !onScreen && s.remote)} aria-label={t.label()}>
      <Controls party={party} onScreen={onScreen} />
      {stage === 'podium' && <Button onClick={({ detail }) => detail < 2 && hostAnother()}>{t.newParty()}</Button>}
      <DialogButton wide label={onScreen ? common.settings() : t.settings.title()} heading={t.settings.title()}>
        <PartySettings party={party} />
      </DialogButton>
      <PeopleButton people={client.people} isHost setHelp={setHelp} />
      {teams > 0 && (onScreen ? stage === 'lobby' : stage !== 'final' && stage !== 'podium') && (
        <DialogButton wide label={partyText.teams()} heading={partyText.teams()}>
          <TeamMembers party={party} />
        </DialogButton>
      )}
      {stage === 'lobby' && onScreen && (
        <DialogButton label={t.phone.open()} heading={t.phone.title()}>
          <PhoneControls party={party} />
        </DialogButton>
      )}
      {stage === 'lobby' && <EarlierResults />}
    </nav>
  );
}
