import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import common from '#text/common';
import t from '#text/match';
import { settingsOf } from '../../../shared/protocol/match-info.ts';
import { isRunning } from '../../../shared/protocol/room.ts';
import { rivalIn, useGhostFeed } from '../../context/rival.ts';
import type { RoomProps } from '../../context/room.ts';
import { Cabinet, Strip } from '../../field/Cabinet.tsx';
import { CrowdHud } from '../../field/CrowdHud.tsx';
import { Demo } from '../../field/Demo.tsx';
import { Field, type HudState } from '../../field/Field.tsx';
import { Hud } from '../../field/Hud.tsx';
import { SpokenStandings } from '../../field/SpokenStandings.tsx';
import type { FieldSource } from '../../kit/field-scene.ts';
import type { CrowdStandings } from '../../model/crowd.ts';
import { type Note, scorersOf } from '../../model/room/match.ts';
import { entrantsAt } from '../../model/room/room.ts';
import { classes } from '../../ui/classes.ts';
import { DuelEnds } from './DuelEnds.tsx';
import s from './GamePanel.module.css';
import { Overlay, type Sharing } from './Overlay.tsx';
import { Reactions } from './Reactions.tsx';

interface Props extends RoomProps {
  /** See `Cabinet`. */
  beside?: boolean;
  /** Only the field, dimmed, for behind a sheet. */
  backdrop?: boolean;
  silent?: boolean;
  /** Shows on the field what happens between matches, for a page that has no sheet. */
  verdict?: boolean;
  /** See `CrowdHud`. */
  teams?: CrowdStandings['teams'];
  sharing?: Sharing;
  onFrame?: FieldSource['onFrame'];
  children?: ComponentChildren;
}

const noteText = (note: Note): string => ({ ...common, ...t.notes })[note]();

/** A room's field, with the scores above it and whatever is being waited for across it. */
export function GamePanel(props: Props): JSX.Element {
  const { room, backdrop, silent, verdict, teams, sharing, onFrame, beside, children } = props;
  const { client, info, card } = room;
  const hud = useSignal<HudState | undefined>(undefined);
  const feed = useGhostFeed(room);
  const inLobby = info.phase === 'lobby';
  const scorers = scorersOf(room).map((each) => ({ ...each, note: each.note && noteText(each.note) }));
  // A big screen is for everyone, even if someone plays at it.
  const crowd = room.format.crowd ? { roster: scorers, follows: room.device === 'screen' ? -1 : undefined } : undefined;
  const own = entrantsAt(info, room.sessionId);
  const strip = inLobby ? (
    <Strip />
  ) : crowd ? (
    <CrowdHud members={scorers} {...{ own, hud, beside, teams }} />
  ) : (
    <Hud {...{ card, scorers, hud }} mode={info.mode} rival={rivalIn(room)} par={info.cup.par} />
  );
  return (
    <Cabinet
      card={card}
      field={room.ruleset.field}
      hud={!backdrop && strip}
      beside={beside}
      class={classes((backdrop || inLobby) && s.dimmed)}
    >
      {inLobby ? (
        <Demo card={card} mode={info.mode} chosen={{ rules: info.match.rules, settings: settingsOf(info) }} />
      ) : (
        <Field {...{ card, feed, silent, hud, crowd, onFrame }} paused={info.phase === 'paused'} />
      )}
      {!silent && isRunning(info.phase) && <SpokenStandings members={scorers} {...{ own, hud }} />}
      <Reactions people={client.people} />
      <DuelEnds room={room} />
      {!backdrop && <Overlay room={room} hud={hud} silent={silent} verdict={verdict} sharing={sharing} />}
      {children}
    </Cabinet>
  );
}
