import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import t from '#text/room';
import ui from '#text/ui';
import type { LevelSet } from '../../../shared/match/setup.ts';
import { KEY_HEADER } from '../../../shared/protocol/headers.ts';
import { MAX_LEVELS_BYTES } from '../../../shared/protocol/limits.ts';
import { isolate } from '../../../shared/text/locale.ts';
import type { RoomContext, RoomProps } from '../../context/room.ts';
import { api, fetchOk } from '../../net/site.ts';
import { challengeIn, setChallenge } from '../../storage/challenge.ts';
import { Button } from '../../ui/Button.tsx';
import { CloseButton, Dialog, Done } from '../../ui/Dialog.tsx';
import { FilePicker } from '../../ui/FilePicker.tsx';
import { Problem } from '../../ui/Layout.tsx';
import { Gallery, LevelCard, LevelWarnings } from '../../ui/LevelCard.tsx';
import { useLoaded } from '../../ui/loading.ts';
import { showToast } from '../../ui/Toast.tsx';

const PAGE = 60;

async function upload({ client }: RoomContext, file: Blob): Promise<void> {
  if (file.size > MAX_LEVELS_BYTES) throw new Error(t.levels.tooLarge());
  await fetchOk(`api/rooms/${client.code}/levels`, {
    method: 'PUT',
    body: file,
    headers: { [KEY_HEADER]: client.options.key ?? '' },
  });
}

function ChooseWall({ room, onClose }: RoomProps & { onClose(): void }): JSX.Element {
  const { info, client, card, isHost, send } = room;
  const [shown, setShown] = useState(PAGE);
  const { value, error } = useLoaded(
    () => Promise.all([api<LevelSet>(`api/rooms/${client.code}/levels`), card.view()]),
    [info.levels.hash],
  );
  const [set, view] = value ?? [];
  const first = set?.levels.findIndex(({ bricks }, index) => index >= info.levels.first && bricks > 0);
  return (
    <Dialog title={set ? ui.level.set({ count: set.levels.length }) : t.levels.title()} onClose={onClose}>
      <p>{error?.message ?? (!set ? t.levels.fetching() : isHost ? t.levels.choose() : t.levels.hostChooses())}</p>
      {set && <LevelWarnings set={set} />}
      <Gallery aria-label={t.levels.title()}>
        {set?.levels.slice(0, shown).map((level, index) => (
          <li key={index}>
            <Button
              aria-pressed={index === first}
              disabled={!isHost || level.bricks === 0}
              onClick={() => send('levels', { first: index })}
            >
              <LevelCard level={level} index={index} picture={view?.thumbnail?.(level)} />
            </Button>
          </li>
        ))}
      </Gallery>
      <Done>
        {set && shown < set.levels.length && <Button onClick={() => setShown(shown + PAGE)}>{t.levels.more()}</Button>}
        {isHost && <CloseButton onClick={() => send('levels', { first: null })}>{t.levels.useOwn()}</CloseButton>}
      </Done>
    </Dialog>
  );
}

/** Loading a level set, and choosing where to start in it. */
export function Levels({ room }: RoomProps): JSX.Element {
  const { info, client, isHost } = room;
  const [open, setOpen] = useState(false);
  const [problem, setProblem] = useState('');
  function load(file: File): void {
    setProblem('');
    upload(room, file).then(
      () => setOpen(true),
      ({ message }: Error) => setProblem(`${isolate(file.name)}: ${message}`),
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
      {isHost && <FilePicker label={t.levels.load()} onFile={load} />}
      {hash && (
        <Button kind="small" onClick={() => setOpen(true)}>
          {info.phase === 'lobby' && current.name ? t.levels.loadedFrom(current) : t.levels.loaded()}
        </Button>
      )}
      <Problem text={problem} />
      {open && hash && <ChooseWall room={room} onClose={() => setOpen(false)} />}
    </>
  );
}
