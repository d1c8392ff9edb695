import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { PeoplePanel } from '../../features/people/PeoplePanel.tsx';
import { ConfirmRemoval } from '../../features/people/Remove.tsx';
import { openParty } from '../../net/host-party.ts';
import { shareLink } from '../../net/site.ts';
import { organiserKeyFor } from '../../storage/keys.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { useAction } from '../../ui/hooks.ts';
import { Qr } from '../../ui/Qr.tsx';
import { heatClock, type PartyContext } from './context.ts';
import { EarlierResults, keptResults } from './EarlierParties.tsx';
import { PartySettings } from './PartySettings.tsx';

type Panel = 'settings' | 'people' | 'phone' | 'results' | 'skip' | 'end';

interface ConfirmProps {
  title: string;
  text: string;
  onConfirm(): void;
  onClose(): void;
}

function Confirm({ title, text, onConfirm, onClose }: ConfirmProps): JSX.Element {
  return (
    <Dialog title={`${title}?`} onClose={onClose}>
      <p>{text}</p>
      <form method="dialog" class="actions">
        <button type="submit" class="primary" onClick={onConfirm}>
          {title}
        </button>
        <button type="submit">Cancel</button>
      </form>
    </Dialog>
  );
}

/**
 * It warns before it shows the code, as a room full of cameras is pointing at the screen. The key goes in the fragment,
 * which browsers never send to a server.
 */
function PhoneControls({ code, onClose }: { code: string; onClose(): void }): JSX.Element {
  const [shown, setShown] = useState(false);
  return (
    <Dialog title="Controls on your phone" onClose={onClose}>
      <p>Whoever scans the code can run the party. Do it before the guests come, or blank the projector first.</p>
      {shown ? (
        <div class="private-qr">
          <Qr link={shareLink(`r/${code}/watch#organiser=${organiserKeyFor(code)}`)} />
        </div>
      ) : (
        <div class="actions">
          <button type="button" class="primary" onClick={() => setShown(true)}>
            Show the code
          </button>
        </div>
      )}
    </Dialog>
  );
}

/** The same controls on the big screen and on the organiser's phone. */
export function OrganiserControls({ party, onScreen }: { party: PartyContext; onScreen?: boolean }): JSX.Element {
  const { client, info, send } = party;
  const { stage, hold, resumeIn, finalPhase } = info;
  const [panel, setPanel] = useState<Panel>();
  const { games, heatSeconds, final, chat, madeUpNames } = info;
  const [hostAnother] = useAction(async () => {
    await client.request('moveOn', await openParty({ games, heatSeconds, final, chat, madeUpNames }));
  });
  const close = (): void => setPanel(undefined);
  // A question about one stage must not be answered in the next.
  useEffect(() => setPanel((open) => (open === 'skip' ? undefined : open)), [stage]);
  const running = stage !== 'lobby' && stage !== 'podium';
  const held = hold !== '' && resumeIn === 0;
  // The second click of a double click would land on the next stage's button.
  const button = (label: string, action: () => void, primary = false): JSX.Element => (
    <button type="button" class={primary ? 'primary' : ''} onClick={({ detail }) => detail < 2 && action()}>
      {label}
    </button>
  );
  const cutsPlay = stage === 'heat' || stage === 'final';
  const heatText = heatClock(info).count > 0 ? 'Nobody gets points for it.' : 'The scores count as they stand.';
  return (
    <nav class="organiser" aria-label="Organiser">
      {stage === 'lobby' && button('Start', () => send('start'), true)}
      {stage === 'podium' && button('Again', () => send('next'), true)}
      {onScreen && stage === 'podium' && button('New party', hostAnother)}
      {running &&
        (stage !== 'final' || finalPhase === 'calling') &&
        button(held ? 'Resume' : 'Hold', () => send(held ? 'resume' : 'hold'), held)}
      {running && button('Skip', () => (cutsPlay ? setPanel('skip') : send('next')))}
      {running && button('End', () => setPanel('end'))}
      {button('Settings', () => setPanel('settings'))}
      {button('People', () => setPanel('people'))}
      {onScreen && stage === 'lobby' && button('Use my phone', () => setPanel('phone'))}
      {stage === 'lobby' && keptResults().length > 0 && button('Earlier results', () => setPanel('results'))}

      {panel === 'settings' && <PartySettings party={party} onClose={close} />}
      {panel === 'people' && <PeoplePanel people={client.people} isHost onClose={close} />}
      {panel === 'phone' && <PhoneControls code={client.code} onClose={close} />}
      {panel === 'results' && <EarlierResults onClose={close} />}
      {panel === 'skip' && cutsPlay && (
        <Confirm
          title={`Skip the rest of the ${stage}`}
          text={stage === 'heat' ? heatText : 'Points will decide the podium.'}
          onConfirm={() => send('next')}
          onClose={close}
        />
      )}
      {panel === 'end' && running && (
        <Confirm
          title="End the party"
          text="It goes to the podium with the points so far."
          onConfirm={() => send('end')}
          onClose={close}
        />
      )}
      <ConfirmRemoval people={client.people} />
    </nav>
  );
}
