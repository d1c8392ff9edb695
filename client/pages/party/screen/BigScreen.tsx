import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import partyText from '#text/party';
import organiserText from '#text/party-organiser';
import t from '#text/party-screen';
import { say } from '../../../../shared/text/catalogue.ts';
import { type PartyProps, useParty } from '../../../context/party.ts';
import { useBigScreen } from '../../../features/big-screen/big-screen.ts';
import { SoundNotice } from '../../../features/big-screen/SoundNotice.tsx';
import { NotInRoom } from '../../../features/joining/NotInRoom.tsx';
import { Reactions } from '../../../features/match/Reactions.tsx';
import { ConfirmRemoval } from '../../../features/people/Remove.tsx';
import { holdOf } from '../../../model/party/clock.ts';
import { isRaid, isRunning, progressOf } from '../../../model/party/party.ts';
import type { PageProps } from '../../../net/router.ts';
import { shareLink } from '../../../net/site.ts';
import { Bar } from '../../../ui/Bar.tsx';
import { IconButton } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { useShortcuts } from '../../../ui/listeners.ts';
import { Qr } from '../../../ui/Qr.tsx';
import { SettingsButton } from '../../../ui/settings/SettingsButton.tsx';
import { useTitle } from '../../../ui/tab.ts';
import { tint } from '../../../ui/tint.ts';
import { Clock, HoldNotice } from '../Clock.tsx';
import { OrganiserControls } from '../organiser/Organiser.tsx';
import s from './BigScreen.module.css';
import { ScreenArena } from './ScreenArena.tsx';
import { ScreenHeat, ScreenPractice } from './ScreenHeat.tsx';
import { ScreenLobby } from './ScreenLobby.tsx';
import { ScreenRaid } from './ScreenRaid.tsx';
import { ScreenPodium, ScreenStandings } from './ScreenResults.tsx';
import { useScreenSounds } from './sounds.ts';

const STAGES = {
  lobby: ScreenLobby,
  practice: ScreenPractice,
  heat: ScreenHeat,
  standings: ScreenStandings,
  arena: ScreenArena,
  raid: ScreenRaid,
  podium: ScreenPodium,
};

function Show({ party }: PartyProps): JSX.Element {
  const { client, info, me, card, game } = party;
  const { stage, stretch, locked } = info;
  const Stage = STAGES[stage === 'final' ? info.finale : stage];
  const stopped = holdOf(party)?.stopsPlay;
  const [menu, setMenu] = useState(false);
  useTitle(partyText.stage.lobby());
  useScreenSounds(party);
  useShortcuts({ escape: () => setMenu(true) });
  useEffect(() => {
    if (stage === 'heat' && game) client.request('boards', true).catch(() => {});
  }, [stage, stretch, game, client.connections.value]);
  return (
    <div class={s.show} data-stage={stage} style={tint(card.colour)}>
      <Bar class={s.top} tools={<IconButton icon="menu" label={t.menu()} onClick={() => setMenu(true)} />}>
        <h1>{isRaid(party) ? card.text.title() : say(partyText.stage, progressOf(party))}</h1>
        {!stopped && <HoldNotice party={party} />}
        <Clock party={party} class={s.clock} />
      </Bar>
      <main key={stage} class={s.stage}>
        <Stage party={party} />
        <Reactions people={client.people} />
        {stopped && <HoldNotice party={party} over />}
      </main>
      <SoundNotice />
      <footer class={s.bottom}>
        <OrganiserControls party={party} onScreen />
        {isRunning(party) && !locked && (
          <p class={s.join}>
            <span>
              {t.joinAnyTime()} <b translate={false}>{client.code}</b>
            </span>
            <Qr link={shareLink(`r/${client.code}`)} />
          </p>
        )}
      </footer>
      {me.organiser && <ConfirmRemoval people={client.people} />}
      {menu && (
        <Dialog title={t.menu()} onClose={() => setMenu(false)}>
          <SettingsButton />
          {me.organiser && <p>{organiserText.clicker()}</p>}
        </Dialog>
      )}
    </div>
  );
}

/** A party for a projector. In the browser that opened the party, it has the organiser's controls too. */
export function BigScreen({ id }: PageProps): JSX.Element {
  const { client, party } = useParty(id, { watch: true, name: t.name() });
  useBigScreen();
  return party ? <Show party={party} /> : <NotInRoom client={client} />;
}
