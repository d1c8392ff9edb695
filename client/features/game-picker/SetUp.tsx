// The host's choices for a room. Each change is made at once, for all to see.

import type { JSX } from 'preact';
import common from '#text/common';
import t from '#text/picker';
import { settingsOf } from '../../../shared/protocol/match-info.ts';
import type { Changes } from '../../../shared/protocol/requests.ts';
import { ROTATIONS } from '../../../shared/protocol/room.ts';
import { TEAM_COUNTS } from '../../../shared/protocol/teams.ts';
import type { RoomContext, RoomProps } from '../../context/room.ts';
import { isPerson, isStandIn } from '../../model/room/room.ts';
import { Button, type ButtonKind } from '../../ui/Button.tsx';
import { Choice, Switch, Switches } from '../../ui/Choice.tsx';
import { DialogButton, Done } from '../../ui/Dialog.tsx';
import { useCatalogue } from '../../ui/loading.ts';
import { More } from '../../ui/More.tsx';
import { GamePicker, type PickerProps, PlayersChoice, RulesChoice, SettingChoices } from './GamePicker.tsx';

/** As `state.bots` has them. */
const BOT_COUNTS = [-1, 0, 10, 30, 60];

/** What the host may change at any time. */
export function RoomRules({ room }: RoomProps): JSX.Element {
  const { info, send } = room;
  // A stand-in can turn these off, and not on.
  const offers = (field: 'listed' | 'open'): boolean => info[field] || !isStandIn(room);
  const toggle = (field: 'locked' | 'listed' | 'open' | 'chat'): JSX.Element => (
    <Switch label={t.switches[field]()} on={info[field]} onChange={(on) => send('configure', { [field]: on })} />
  );
  return (
    <>
      {!room.format.crowd && (
        <Choice
          label={t.rotation.label()}
          value={info.rotation}
          options={ROTATIONS}
          name={(rule) => t.rotation[rule]()}
          onChange={(rotation) => send('configure', { rotation })}
        />
      )}
      <Switches>
        {toggle('locked')}
        {offers('listed') && toggle('listed')}
        {info.listed && offers('open') && toggle('open')}
        {toggle('chat')}
      </Switches>
      <small>{t.reach[info.listed ? (info.open ? 'open' : 'listed') : 'unlisted']()}</small>
    </>
  );
}

/** What changes the room's next match, or until the games are known a line that says why they are not. */
function usePicker(room: RoomContext): { picker?: PickerProps; status: string } {
  const { info, send } = room;
  const { value: games, error } = useCatalogue();
  const { game, mode, match, seats } = info;
  const options = { game, mode, rules: match.rules, seats: seats.length, settings: settingsOf(info) };
  // Bots that came to fill every seat would start a match that nobody could stop.
  const bots = room.device === 'screen' && !seats.some(isPerson) && !room.format.crowd ? { bots: null } : {};
  return {
    picker: games && { games, options, onChange: (change) => send('configure', { ...bots, ...(change as Changes) }) },
    status: error?.message ?? common.fetchingGames(),
  };
}

/** The game and the mode as big buttons. To anyone but the host they only show what is chosen. */
export function RoomPicker({ room }: RoomProps): JSX.Element {
  const { picker, status } = usePicker(room);
  return picker ? <GamePicker {...picker} large disabled={!room.isHost} /> : <p>{status}</p>;
}

function CrowdChoices({ room: { info, send } }: RoomProps): JSX.Element {
  return (
    <>
      <Choice
        label={t.teams()}
        value={info.teams}
        options={TEAM_COUNTS}
        name={(count) => t.count({ count })}
        onChange={(teams) => send('configure', { teams })}
      />
      <Choice
        label={t.bots()}
        value={info.bots}
        options={BOT_COUNTS.filter((count) => count < info.capacity)}
        name={(count) => (count < 0 ? t.botsIfFew() : t.count({ count }))}
        onChange={(bots) => send('configure', { bots: bots < 0 ? null : bots })}
      />
    </>
  );
}

function SetUp({ room }: RoomProps): JSX.Element {
  const { picker, status } = usePicker(room);
  if (!picker) return <p>{status}</p>;
  // Other devices have the game and the mode on the page, so whoever opens this wants the rest.
  const isWhole = room.device === 'page';
  const rest = (
    <>
      <SettingChoices {...picker} />
      <RulesChoice {...picker} />
      {room.info.seeded && (
        <Button kind="small" onClick={() => room.send('configure', { seed: null })}>
          {t.newSeeds()}
        </Button>
      )}
      <RoomRules room={room} />
    </>
  );
  return (
    <>
      {isWhole && <GamePicker {...picker} />}
      {room.format.crowd ? <CrowdChoices room={room} /> : <PlayersChoice {...picker} />}
      {isWhole ? <More>{rest}</More> : rest}
    </>
  );
}

export function SetUpButton({ room, kind }: RoomProps & { kind?: ButtonKind }): JSX.Element {
  const title = room.device === 'page' ? t.changeGame() : common.settings();
  return (
    <DialogButton wide kind={kind} label={title} heading={title}>
      <SetUp room={room} />
      <Done />
    </DialogButton>
  );
}
