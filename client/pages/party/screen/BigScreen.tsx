import '../party.css';
import './big-screen.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { PartyStage } from '../../../../shared/protocol/party.ts';
import { useBigScreen } from '../../../features/big-screen/big-screen.ts';
import { NotInRoom } from '../../../features/joining/NotInRoom.tsx';
import { Reactions } from '../../../features/match/Reactions.tsx';
import type { PageProps } from '../../../net/router.ts';
import { shareLink } from '../../../net/site.ts';
import { Bar } from '../../../ui/Bar.tsx';
import { IconButton } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { useShortcuts, useTitle } from '../../../ui/hooks.ts';
import { Qr } from '../../../ui/Qr.tsx';
import { SoundSettings } from '../../../ui/SoundSettings.tsx';
import { tint } from '../../../ui/tint.ts';
import { heatClock, type PartyContext, useParty } from '../context.ts';
import { OrganiserControls } from '../Organiser.tsx';
import { Clock, Waiting } from '../parts.tsx';
import { ScreenFinal } from './ScreenFinal.tsx';
import { ScreenHeat, ScreenLobby, ScreenPodium, ScreenPractice, ScreenStandings } from './ScreenStages.tsx';
import { useScreenSounds } from './sounds.ts';

const STAGES: Record<PartyStage, (props: { party: PartyContext }) => JSX.Element> = {
  lobby: ScreenLobby,
  practice: ScreenPractice,
  heat: ScreenHeat,
  standings: ScreenStandings,
  final: ScreenFinal,
  podium: ScreenPodium,
};

function headingOf({ info: { stage, heat, games } }: PartyContext): string {
  const of = `${heat} of ${games.length}`;
  const headings = { lobby: 'Party', final: 'The final', podium: 'Results' };
  return { ...headings, practice: `Practice for heat ${of}`, heat: `Heat ${of}`, standings: `After heat ${of}` }[stage];
}

function Show({ party }: { party: PartyContext }): JSX.Element {
  const { client, info, me, card, game } = party;
  const { stage, stretch, locked, hold } = info;
  const Stage = STAGES[stage];
  const seconds = stage === 'heat' ? heatClock(info).left : info.secondsLeft;
  const covered = stage === 'heat' && hold !== '';
  useTitle('Party');
  useScreenSounds(party);
  const [soundShown, setSoundShown] = useState(false);
  useShortcuts({ escape: () => setSoundShown(true) });
  useEffect(() => {
    if (stage === 'heat' && game) client.request('boards', true).catch(() => {});
  }, [stage, stretch, game, client.connections.value]);
  return (
    <div class="show" data-stage={stage} style={tint(card.colour)}>
      <Bar tools={<IconButton icon="menu" label="Volumes" onClick={() => setSoundShown(true)} />}>
        <h1>{headingOf(party)}</h1>
        {!covered && <Waiting party={party} />}
        {(stage === 'heat' || (seconds > 0 && !hold)) && <Clock seconds={seconds} hurries={stage === 'heat'} />}
      </Bar>
      <main key={stage}>
        <Stage party={party} />
        <Reactions people={client.people} />
        {covered && <Waiting party={party} />}
      </main>
      <footer>
        {me.organiser && <OrganiserControls party={party} onScreen />}
        {stage !== 'lobby' && stage !== 'podium' && !locked && (
          <p class="join-corner">
            <span>
              Join any time <b translate={false}>{client.code}</b>
            </span>
            <Qr link={shareLink(`r/${client.code}`)} />
          </p>
        )}
      </footer>
      {soundShown && (
        <Dialog title="Volumes" onClose={() => setSoundShown(false)}>
          <SoundSettings />
        </Dialog>
      )}
    </div>
  );
}

/** A party for a projector. In the browser that opened the party, it has the organiser's controls too. */
export function BigScreen({ id }: PageProps): JSX.Element {
  const { client, party } = useParty(id, { watch: true, name: 'Big screen' });
  useBigScreen();
  return party ? <Show party={party} /> : <NotInRoom client={client} />;
}
