import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { LevelSet } from '../../../shared/match/setup.ts';
import { KEY_HEADER } from '../../../shared/protocol/headers.ts';
import { MAX_LEVELS_BYTES } from '../../../shared/protocol/limits.ts';
import type { RoomContext } from '../../context/room.ts';
import { api, fetchOk } from '../../net/site.ts';
import { challengeIn, setChallenge } from '../../storage/challenge.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { FilePicker } from '../../ui/FilePicker.tsx';
import { counted } from '../../ui/format.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { LevelCard, LevelWarnings } from '../../ui/LevelCard.tsx';
import { showToast } from '../../ui/Toast.tsx';

const PAGE = 60;

async function upload({ client }: RoomContext, file: Blob): Promise<void> {
  if (file.size > MAX_LEVELS_BYTES) throw new Error('That file is over 1 MB, which no level set is.');
  await fetchOk(`api/rooms/${client.code}/levels`, {
    method: 'PUT',
    body: file,
    headers: { [KEY_HEADER]: client.options.key ?? '' },
  });
}

function Gallery({ room, onClose }: { room: RoomContext; onClose(): void }): JSX.Element {
  const { info, client, card, isHost, send } = room;
  const [shown, setShown] = useState(PAGE);
  const { value, error } = useLoaded(
    () => Promise.all([api<LevelSet>(`api/rooms/${client.code}/levels`), card.view()]),
    [info.levels.hash],
  );
  const [set, view] = value ?? [];
  const first = set?.levels.findIndex(({ bricks }, index) => index >= info.levels.first && bricks > 0);
  return (
    <Dialog title={set ? counted(set.levels.length, 'wall') : 'Walls'} onClose={onClose}>
      <p>
        {error?.message ??
          (!set ? 'Fetching the walls…' : isHost ? 'Choose the wall to start on.' : 'The host chooses where to start.')}
      </p>
      {set && <LevelWarnings warnings={set.warnings} />}
      <ol class="gallery">
        {set?.levels.slice(0, shown).map((level, index) => (
          <li key={index}>
            <button
              type="button"
              aria-pressed={index === first}
              disabled={!isHost || level.bricks === 0}
              onClick={() => send('levels', { first: index })}
            >
              <LevelCard level={level} index={index} picture={view?.thumbnail?.(level)} />
            </button>
          </li>
        ))}
      </ol>
      <form method="dialog" class="actions">
        {set && shown < set.levels.length && (
          <button type="button" onClick={() => setShown(shown + PAGE)}>
            Show more
          </button>
        )}
        {isHost && (
          <button type="submit" onClick={() => send('levels', { first: null })}>
            Use the game’s own walls
          </button>
        )}
        <button type="submit" class="primary">
          Done
        </button>
      </form>
    </Dialog>
  );
}

/** Loading a level set, and choosing where to start in it. */
export function Levels({ room }: { room: RoomContext }): JSX.Element {
  const { info, client, isHost } = room;
  const [open, setOpen] = useState(false);
  const [problem, setProblem] = useState('');
  function load(file: File): void {
    setProblem('');
    upload(room, file).then(
      () => setOpen(true),
      ({ message }: Error) => setProblem(`${file.name}: ${message}`),
    );
  }
  useEffect(() => {
    const { levels, ...run } = challengeIn(client.code);
    if (!levels || !isHost) return;
    upload(room, new Blob([levels])).then(
      () => setChallenge(client.code, run),
      (error: Error) => {
        // On other walls it would be no race.
        setChallenge(client.code, {});
        showToast(error);
      },
    );
  }, [isHost]);
  const { hash, current } = info.levels;
  return (
    <>
      {isHost && <FilePicker label="Load a level set" onFile={load} />}
      {hash && (
        <button type="button" class="small" onClick={() => setOpen(true)}>
          Loaded walls
          {info.phase === 'lobby' && current.name && (
            <>
              : from <bdi>{current.name}</bdi>
            </>
          )}
        </button>
      )}
      {problem && (
        <p role="alert" class="bad">
          {problem}
        </p>
      )}
      {open && hash && <Gallery room={room} onClose={() => setOpen(false)} />}
    </>
  );
}
