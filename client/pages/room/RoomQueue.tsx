import type { JSX } from 'preact';
import t from '#text/room';
import { isBetweenMatches } from '../../../shared/protocol/room.ts';
import type { RoomProps } from '../../context/room.ts';
import { Queue } from '../../features/lobby/Queue.tsx';
import { NextStep, WaitingFor } from '../../features/lobby/Steps.tsx';
import { openRoom } from '../../net/open.ts';
import { Button } from '../../ui/Button.tsx';
import { Panel } from '../../ui/Layout.tsx';
import { ControllerOffer } from './ControllerOffer.tsx';

/** The queue, and during a match the ways in for someone without a seat. Between matches the sheet has those. */
export function RoomQueue({ room }: RoomProps): JSX.Element {
  const { info, format, seat } = room;
  if (seat >= 0 || isBetweenMatches(info.phase)) return <Queue room={room} />;
  // Nobody queues for a crowd's match.
  if (format.crowd && !info.cup.stage)
    return (
      <Panel>
        <WaitingFor room={room} />
        <NextStep room={room} />
        <ControllerOffer room={room} />
      </Panel>
    );
  return (
    <Queue room={room}>
      {/* Someone else's game of their own may last a long time. */}
      {format.singlePlayer && (
        <Button kind="primary" onClick={() => openRoom({ game: info.game, mode: info.mode, daily: info.daily })}>
          {t.playYourOwn()}
        </Button>
      )}
      <NextStep room={room} quiet={format.singlePlayer} />
      <ControllerOffer room={room} />
    </Queue>
  );
}
