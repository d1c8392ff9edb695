import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import partyText from '#text/party';
import { isRunning } from '../../../../shared/protocol/room.ts';
import { type RoomProps, useRoom } from '../../../context/room.ts';
import { vibrate } from '../../../controls/vibration.ts';
import { PlayLayout } from '../../../field/PlayLayout.tsx';
import { controlsHelp } from '../../../field/touch.ts';
import { useControls, useKeyboardForPlay } from '../../../field/use-controls.ts';
import { jingle } from '../../../ui/jingles.ts';
import { TeamBadge } from '../../../ui/Name.tsx';
import { ArenaPanel } from '../ArenaPanel.tsx';
import { type GuestProps, GuestSheet, News } from './GuestSheet.tsx';

function FinalMatch({ party, room, tools }: RoomProps & GuestProps): JSX.Element {
  const { client, info, card } = room;
  const playArea = useRef<HTMLElement>(null);
  const { field } = room.ruleset;
  const controls = useControls(card, playArea, { field, running: isRunning(info.phase) });
  client.sample = () => controls.sample();
  useKeyboardForPlay(isRunning(info.phase), info.phase === 'countdown');
  return (
    <PlayLayout
      {...{ card, field, playArea, tools }}
      heading={<h1>{partyText.stage.final()}</h1>}
      line={client.line}
      stage="final"
    >
      <ArenaPanel party={party} room={room} />
    </PlayLayout>
  );
}

function Called({ room, ...props }: GuestProps & Partial<RoomProps>): JSX.Element {
  return (
    <GuestSheet {...props}>
      <News>{partyText.arena.title()}</News>
      <TeamBadge team={props.party.me.team} named />
      <p>{partyText.arena.goal()}</p>
      <strong data-tone="accent">{partyText.arena.double()}</strong>
      {room && <p>{controlsHelp(room.card)}</p>}
    </GuestSheet>
  );
}

function InArena(props: GuestProps): JSX.Element {
  const { client, me } = props.party;
  const { key, formerKeys } = client.options;
  const { room } = useRoom(me.finalCode, () => ({ key, formerKeys }));
  useEffect(() => {
    jingle('calledUp');
    vibrate(1);
  }, []);
  return room && room.info.phase !== 'lobby' ? (
    <FinalMatch {...props} room={room} />
  ) : (
    <Called {...props} room={room} />
  );
}

export function GuestArena(props: GuestProps): JSX.Element {
  const { me, game } = props.party;
  return game && me.finalCode ? <InArena key={me.finalCode} {...props} /> : <Called {...props} />;
}
