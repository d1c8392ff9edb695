import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { lbreakout2 } from '../../../shared/games/breakout/levels/format.ts';
import type { LevelSet } from '../../../shared/match/setup.ts';
import { MAX_LEVELS_BYTES } from '../../../shared/protocol/limits.ts';
import { withPassword } from '../../net/password.ts';
import { navigate } from '../../net/router.ts';
import { api, fetchOk } from '../../net/site.ts';
import { noteSavedSet } from '../../storage/saved-sets.ts';
import { FilePicker } from '../../ui/FilePicker.tsx';
import { useAction } from '../../ui/hooks.ts';
import { LevelWarnings, titleOfSet } from '../../ui/LevelCard.tsx';
import { showToast } from '../../ui/Toast.tsx';
import type { Draft, Walls } from './draft.ts';
import { emptyWall } from './edits.ts';
import { useDrafts } from './use-drafts.ts';

function download(draft: Draft): void {
  // LBreakout2 names a set after its file, which has no extension.
  const name = draft.walls.levels[0].name.replace(/[^\p{L}\p{N}]+/gu, '') || 'MyWalls';
  const href = URL.createObjectURL(new Blob([draft.file], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

async function save({ file, walls }: Draft): Promise<void> {
  const response = await withPassword(
    (headers) => fetchOk('api/levels', { method: 'POST', body: file, headers }),
    true,
  );
  const { id }: { id: string } = await response.json();
  const isNoted = noteSavedSet({ id, title: titleOfSet(walls.levels), savedAt: new Date().toISOString() });
  if (!isNoted) showToast('Saved. Keep the link yourself: this browser’s storage is full or blocked.');
  navigate(`walls/${id}`);
}

async function readFile(file: File): Promise<LevelSet> {
  // One byte over the limit is enough for the reader to refuse it.
  return lbreakout2.read(new Uint8Array(await file.slice(0, MAX_LEVELS_BYTES + 1).arrayBuffer()));
}

/** What is done with the whole set. `copyOf` is the id of a saved set to start from. */
export function SetActions({ copyOf }: { copyOf?: string }): JSX.Element {
  const drafts = useDrafts();
  const draft = drafts.open;
  const [notes, setNotes] = useState<{ problem?: string; about?: Walls; warnings?: string[] }>({});
  const fail = (source: string) => (error: Error) =>
    setNotes({ problem: `${source}: ${error.message}`, about: drafts.open.walls });
  const [saveSet, saving] = useAction(() => {
    setNotes({});
    return save(draft).catch(fail('Not saved'));
  });
  const open = ({ levels, warnings }: LevelSet): void => {
    const earlier = drafts.list.find(({ name }) => name === drafts.openName);
    drafts.add(levels);
    if (earlier && earlier.name !== drafts.openName) showToast('Your earlier walls are in your drafts.');
    setNotes({ warnings });
  };
  useEffect(() => {
    if (!copyOf) return;
    // Or a reload would open it again, over what has been done since.
    navigate('edit', { replace: true });
    api<LevelSet>(`api/levels/${encodeURIComponent(copyOf)}`).then(open, fail('Not opened'));
  }, [copyOf]);
  return (
    <section class="stack" aria-label="The whole set">
      <button type="button" class="primary" aria-busy={saving} onClick={saveSet}>
        Save and share
      </button>
      <div class="tools">
        <FilePicker label="Open a file" onFile={(file) => readFile(file).then(open, fail(file.name))} />
        <button type="button" onClick={() => download(draft)}>
          Download
        </button>
        <button type="button" onClick={() => open({ levels: [emptyWall(draft.level.author)], warnings: [] })}>
          New set
        </button>
      </div>
      {notes.about === draft.walls && (
        <p role="alert" class="bad">
          {notes.problem}
        </p>
      )}
      <LevelWarnings warnings={notes.warnings ?? []} />
    </section>
  );
}
