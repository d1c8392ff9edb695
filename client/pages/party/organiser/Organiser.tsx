import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import common from '#text/common';
import partyText from '#text/party';
import t from '#text/party-organiser';
import type { PartyProps } from '../../../context/party.ts';
import { PeoplePanel } from '../../../features/people/PeoplePanel.tsx';
import { type Control, clickerOf, controlsOf } from '../../../model/party/controls.ts';
import { openParty } from '../../../net/open.ts';
import { shareLink } from '../../../net/site.ts';
import { readParties } from '../../../storage/parties.ts';
import { Button } from '../../../ui/Button.tsx';
import { classes } from '../../../ui/classes.ts';
import { CloseButton, Dialog, DialogActions, DialogButton } from '../../../ui/Dialog.tsx';
import { dateAndTime } from '../../../ui/format.ts';
import { Qr } from '../../../ui/Qr.tsx';
import { joined } from '../../../ui/titles.ts';
import s from './Organiser.module.css';
import { PartySettings } from './PartySettings.tsx';
import { TeamsDialog } from './TeamsDialog.tsx';
import { useClicker } from './use-clicker.ts';

type DialogProps = PartyProps & { onClose(): void };

/**
 * It warns before it shows the code, as a room full of cameras is pointing at the screen. The key goes in the fragment,
 * which browsers never send to a server.
 */
function PhoneControls({ party: { client }, onClose }: DialogProps): JSX.Element {
  const [shown, setShown] = useState(false);
  return (
    <Dialog title={t.phone.title()} onClose={onClose}>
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
    </Dialog>
  );
}

const EarlierResults = ({ onClose }: { onClose(): void }): JSX.Element => (
  <Dialog title={t.earlier()} onClose={onClose}>
    {readParties().map(({ id, playedAt, players }) => (
      <a key={id} href={`results/${id}`} target="_blank" rel="noopener">
        {joined(dateAndTime(playedAt), partyText.players({ count: players }))}
      </a>
    ))}
  </Dialog>
);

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
          <p>{t.warning[asked.question]()}</p>
          <DialogActions>
            <CloseButton>{common.cancel()}</CloseButton>
            <CloseButton kind="primary" data-default-focus onClick={() => carryOut(asked)}>
              {t.confirm[asked.question]()}
            </CloseButton>
          </DialogActions>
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
      <DialogButton dialog={(close) => <PartySettings party={party} onClose={close} />}>
        {onScreen ? common.settings() : t.settings.title()}
      </DialogButton>
      <DialogButton dialog={(close) => <PeoplePanel people={client.people} isHost setHelp={setHelp} onClose={close} />}>
        {partyText.people()}
      </DialogButton>
      {teams > 0 && (onScreen ? stage === 'lobby' : stage !== 'final' && stage !== 'podium') && (
        <DialogButton dialog={(close) => <TeamsDialog party={party} onClose={close} />}>
          {partyText.teams()}
        </DialogButton>
      )}
      {stage === 'lobby' && onScreen && (
        <DialogButton dialog={(close) => <PhoneControls party={party} onClose={close} />}>
          {t.phone.open()}
        </DialogButton>
      )}
      {stage === 'lobby' && readParties().length > 0 && (
        <DialogButton dialog={(close) => <EarlierResults onClose={close} />}>{t.earlier()}</DialogButton>
      )}
    </nav>
  );
}
