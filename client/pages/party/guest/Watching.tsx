import type { JSX } from 'preact';
import common from '#text/common';
import t from '#text/party-guest';
import ui from '#text/ui';
import { Button } from '../../../ui/Button.tsx';
import { GameTitle } from '../../../ui/GameTitle.tsx';
import { Race, TopThree } from '../Leaders.tsx';
import { OrganiserControls } from '../organiser/Organiser.tsx';
import { type GuestProps, GuestSheet } from './GuestSheet.tsx';

/** For someone who is not a guest: the organiser's phone, or anyone who came to a full party. */
export function Watching(props: GuestProps): JSX.Element {
  const { party } = props;
  const { client, info, me, card, send } = party;
  const { stage, resultsId } = info;
  return (
    <GuestSheet {...props}>
      {me.turnedAway && <p role="status">{t.watching[me.turnedAway]()}</p>}
      <OrganiserControls party={party} />
      <Button onClick={() => send('sit')}>{me.turnedAway ? common.tryAgain() : t.watching.play()}</Button>
      {stage === 'podium' ? <TopThree party={party} /> : <GameTitle card={card} />}
      {stage === 'lobby' && <p>{t.watching.soFar({ count: info.guests })}</p>}
      {stage !== 'podium' && info.leaders.length > 0 && <Race party={party} />}
      {resultsId ? (
        <a href={`results/${resultsId}`}>{ui.allResults()}</a>
      ) : (
        <a href={`r/${client.code}/tv`}>{t.watching.bigScreen()}</a>
      )}
    </GuestSheet>
  );
}
