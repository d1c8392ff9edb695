// What the lobby shows of the players at this device.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FORMATS } from '../../../shared/formats/index.ts';
import { modesOf } from '../../../shared/match/modes.ts';
import type { RoomContext } from '../../context/room.ts';
import { padAt } from '../../controls/controllers.ts';
import { touching } from '../../field/TouchPad.tsx';
import type { LocalPlayer } from '../../model/room/room.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Switch } from '../../ui/Choice.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { pressingPad } from '../../ui/navigation/navigation.ts';
import { TextForm } from '../../ui/TextForm.tsx';
import { ControllerChoice, TryLights } from './PlayerControls.tsx';
import { addPlayer, passing, removePlayer, renamePlayer, setPassing, withoutControls } from './roster.ts';
import { ownerOfPad } from './use-gamepads.ts';

export function AddPlayerButton({ room }: { room: RoomContext }): JSX.Element {
  function add({ currentTarget, isTrusted, detail }: MouseEvent): void {
    // Enter is about to be somebody's fire key.
    if (isTrusted && detail > 0) (currentTarget as HTMLElement).blur();
    const pad = pressingPad === undefined ? undefined : padAt(pressingPad);
    void addPlayer(room, pad && ownerOfPad(room, pad) === 'newcomer' ? pad : undefined);
  }
  return (
    <button type="button" class="small" title="Someone else at this screen" onClick={add}>
      Add player
    </button>
  );
}

/** Under a player's name: what they play with, lights to try it by, and the ways to rename and remove them. */
export function LocalPlayerLine({ room, player }: { room: RoomContext; player: LocalPlayer }): JSX.Element {
  const [renaming, setRenaming] = useState(false);
  const { slot, name } = player;
  const close = (): void => setRenaming(false);
  return (
    <div class="local-player">
      <ControllerChoice room={room} player={player} />
      <TryLights player={player} />
      <button type="button" class="small" aria-label={`Rename ${name}`} onClick={() => setRenaming(true)}>
        Rename
      </button>
      <IconButton icon="close" label={`Remove ${name}`} onClick={() => removePlayer(room, player)} />
      {renaming && (
        <Dialog title="Rename" onClose={close}>
          <TextForm
            focused
            {...{ label: 'Name', action: 'Save', initial: name, maxLength: 200 }}
            onSubmit={(typed) => renamePlayer(room, slot, typed).then(close)}
          />
        </Dialog>
      )}
    </div>
  );
}

/** For a host whose own company does not fit the mode, as after Add player in solo: the modes that have a seat for each. */
function PlayTogether({ room: { info, ruleset, players, isHost, send } }: { room: RoomContext }): JSX.Element | null {
  const modes = modesOf(ruleset).filter(({ maxSeats }) => maxSeats >= players.length);
  if (!isHost || info.cup.stage || modes.length === 0 || modes.some(({ id }) => id === info.mode)) return null;
  return (
    <div class="actions">
      Play together:
      {modes.map(({ id }) => (
        <button key={id} type="button" class="small" onClick={() => send('configure', { mode: id })}>
          {FORMATS[id].title}
        </button>
      ))}
    </div>
  );
}

function howToShare({ format, players }: RoomContext): string {
  if (!touching.value || players.length < 2) return 'Try your controls. A press on a spare gamepad adds a player.';
  return format.worldPerSeat
    ? 'Pass this screen to whoever is up.'
    : 'Lay this screen flat, and sit at either end. Tap yours to try it.';
}

export function SharingNotes({ room }: { room: RoomContext }): JSX.Element {
  const takesTurns = room.format.worldPerSeat && !touching.value;
  const [stranded] = withoutControls(room);
  return (
    <div class="sharing-notes">
      {stranded ? (
        <small class="bad">
          <bdi>{stranded.name}</bdi> has nothing to play with. Press a button on a spare gamepad.
        </small>
      ) : (
        <small>{howToShare(room)}</small>
      )}
      {takesTurns && <Switch label="Pass one controller round" on={passing.value} onChange={setPassing} />}
      <PlayTogether room={room} />
    </div>
  );
}
