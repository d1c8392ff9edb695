// What the lobby shows of the players at this device.

import type { JSX } from 'preact';
import t from '#text/local-players';
import { padAt } from '../../../shared/core/controller.ts';
import type { RoomProps } from '../../context/room.ts';
import { modesForAll, ownerOfPad, type Sofa, withoutControls } from '../../model/room/local-players.ts';
import type { LocalPlayer } from '../../model/room/room.ts';
import { Button, RemoveButton } from '../../ui/Button.tsx';
import { Switch } from '../../ui/Choice.tsx';
import { Actions, Stack } from '../../ui/Layout.tsx';
import { pressingPad } from '../../ui/navigation/navigation.ts';
import { RenameButton } from '../../ui/RenameButton.tsx';
import { modeTitle } from '../../ui/titles.ts';
import s from './LocalPlayers.module.css';
import { ControllerChoice, TryLights } from './PlayerControls.tsx';
import { addPlayer, passing, removePlayer, renamePlayer, sofaOf } from './roster.ts';

export function AddPlayerButton({ room }: RoomProps): JSX.Element {
  function add({ currentTarget, isTrusted, detail }: MouseEvent): void {
    // Enter is about to be somebody's fire key.
    if (isTrusted && detail > 0) (currentTarget as HTMLElement).blur();
    const pad = pressingPad === undefined ? undefined : padAt(pressingPad);
    void addPlayer(room, pad && ownerOfPad(sofaOf(room), pad) === 'newcomer' ? pad : undefined);
  }
  return (
    <Button kind="small" title={t.add.about()} onClick={add}>
      {t.add.button()}
    </Button>
  );
}

/** Under a player's name: what they play with, lights to try it by, and the ways to rename and remove them. */
export function LocalPlayerLine({ room, player }: RoomProps & { player: LocalPlayer }): JSX.Element {
  const { slot, name } = player;
  return (
    <div class={s.line}>
      <ControllerChoice room={room} player={player} />
      <TryLights player={player} />
      <RenameButton
        name={name}
        aria-label={t.renameName({ name })}
        onRename={(typed) => renamePlayer(room, slot, typed)}
      />
      <RemoveButton name={name} onClick={() => removePlayer(room, slot)} />
    </div>
  );
}

function howToShare({ format, players, touch }: Sofa): string {
  if (!touch || players.length < 2) return t.share.controls();
  return format.worldPerSeat ? t.share.pass() : t.share.ends();
}

export function SharingNotes({ room }: RoomProps): JSX.Element {
  const sofa = sofaOf(room);
  const [stranded] = withoutControls(sofa);
  const modes = modesForAll(room);
  return (
    <Stack class={s.notes}>
      <small data-tone={stranded && 'bad'}>{stranded ? t.stranded(stranded) : howToShare(sofa)}</small>
      {room.format.worldPerSeat && !sofa.touch && (
        <Switch label={t.passRound()} on={sofa.passing} onChange={(on) => (passing.value = on)} />
      )}
      {modes.length > 0 && (
        <Actions>
          {t.playTogether()}
          {modes.map((mode) => (
            <Button key={mode} kind="small" onClick={() => room.send('configure', { mode })}>
              {modeTitle(mode)}
            </Button>
          ))}
        </Actions>
      )}
    </Stack>
  );
}
