import type { JSX } from 'preact';
import { settingsOf } from '../../../shared/protocol/match-info.ts';
import { ROTATIONS } from '../../../shared/protocol/room.ts';
import { Choice, Switch } from '../../ui/Choice.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { useCatalogue } from '../../ui/hooks.ts';
import type { RoomContext } from '../room/context.ts';
import { type MatchOptions, MatchOptionsForm } from './MatchOptionsForm.tsx';

const ROTATION_NAMES = { rotate: 'Everyone rotates', winner: 'Winner stays', stay: 'Seats stay' };
const REACH = {
  unlisted: 'Only those who have the link can find this room.',
  listed: 'Anyone can watch from the front page. Only those who have the link can play or chat.',
  open: 'The front page gives out this room’s link, so anyone can play and chat. Whoever has seen it keeps it.',
};

/** What the host may change at any time. */
export function RoomRules({ room: { info, send } }: { room: RoomContext }): JSX.Element {
  return (
    <>
      <Choice
        label="When people are queueing"
        value={info.rotation}
        options={ROTATIONS}
        name={(rule) => ROTATION_NAMES[rule]}
        onChange={(rotation) => send('configure', { rotation })}
      />
      <div class="switches">
        <Switch label="Lock the seats" on={info.locked} onChange={(locked) => send('configure', { locked })} />
        <Switch label="Chat and reactions" on={info.chat} onChange={(chat) => send('configure', { chat })} />
        <Switch label="List on the front page" on={info.listed} onChange={(listed) => send('configure', { listed })} />
        {info.listed && (
          <Switch label="Let strangers join" on={info.open} onChange={(open) => send('configure', { open })} />
        )}
      </div>
      <small>{REACH[info.listed ? (info.open ? 'open' : 'listed') : 'unlisted']}</small>
    </>
  );
}

/** The host's choice of the next match. Each change is made at once, for all to see. */
export function SetUp({ room, onClose }: { room: RoomContext; onClose(): void }): JSX.Element {
  const { info, send } = room;
  const { value: games, error } = useCatalogue();
  const options: MatchOptions = {
    game: info.game,
    rules: info.match.rules,
    mode: info.mode,
    seats: info.seats.length,
    settings: settingsOf(info),
  };
  return (
    <Dialog title="Change game" onClose={onClose}>
      {games ? (
        <MatchOptionsForm
          games={games}
          options={options}
          onChange={({ settings, ...change }) =>
            send('configure', { ...change, ...(settings && { settings: settings as Record<string, string> }) })
          }
        />
      ) : (
        <p>{error?.message ?? 'Fetching the games…'}</p>
      )}
      {info.seeded && (
        <button type="button" class="small" onClick={() => send('configure', { seed: null })}>
          Draw a new seed for each match, so that scores are ranked
        </button>
      )}
      <RoomRules room={room} />
      <form method="dialog" class="actions">
        <button type="submit" class="primary">
          Done
        </button>
      </form>
    </Dialog>
  );
}
