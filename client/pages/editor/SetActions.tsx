import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import t from '#text/editor';
import { lbreakout2 } from '../../../shared/games/breakout/levels/format.ts';
import type { LevelSet } from '../../../shared/match/setup.ts';
import { MAX_LEVELS_BYTES } from '../../../shared/protocol/limits.ts';
import { withPassword } from '../../net/password.ts';
import { navigate } from '../../net/router.ts';
import { api, fetchOk } from '../../net/site.ts';
import { noteSavedSet } from '../../storage/saved-sets.ts';
import { Button } from '../../ui/Button.tsx';
import { FilePicker } from '../../ui/FilePicker.tsx';
import { Problem, Stack } from '../../ui/Layout.tsx';
import { LevelWarnings, titleOfSet } from '../../ui/LevelCard.tsx';
import { saveFile } from '../../ui/save-file.ts';
import { showToast } from '../../ui/Toast.tsx';
import type { Draft, Walls } from './draft.ts';
import s from './Editor.module.css';
import { emptyWall } from './edits.ts';
import { useDrafts } from './use-drafts.ts';

function download(draft: Draft): void {
  // LBreakout2 names a set after its file, which has no extension.
  const name = draft.walls.levels[0].name.replace(/[^\p{L}\p{N}]+/gu, '') || 'MyWalls'; // not shown
  saveFile(new Blob([draft.file], { type: 'application/octet-stream' }), name);
}

async function save({ file, walls }: Draft): Promise<void> {
  const response = await withPassword(
    (headers) => fetchOk('api/levels', { method: 'POST', body: file, headers }),
    true,
  );
  const { id }: { id: string } = await response.json();
  const isNoted = noteSavedSet({ id, title: titleOfSet(walls.levels), savedAt: new Date().toISOString() });
  if (!isNoted) showToast(t.set.linkNotKept());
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
  const [notes, setNotes] = useState<{ problem?: string; about?: Walls; opened?: LevelSet }>({});
  const fail = (message: typeof t.set.notSaved) => (error: Error) =>
    setNotes({ problem: message({ problem: error.message }), about: drafts.open.walls });
  const saveSet = (): Promise<void> => {
    setNotes({});
    return save(draft).catch(fail(t.set.notSaved));
  };
  const open = (opened: LevelSet): void => {
    if (drafts.list.some(({ name }) => name === drafts.openName)) showToast(t.set.earlierKept());
    drafts.add(opened.levels);
    setNotes({ opened });
  };
  useEffect(() => {
    if (!copyOf) return;
    // Or a reload would open it again, over what has been done since.
    navigate('edit', { replace: true });
    api<LevelSet>(`api/levels/${encodeURIComponent(copyOf)}`).then(open, fail(t.set.notOpened));
  }, [copyOf]);
  const openFile = (file: File): unknown =>
    readFile(file).then(
      open,
      fail(({ problem }) => t.set.badFile({ name: file.name, problem })),
    );
  return (
    <Stack role="group" aria-label={t.set.label()}>
      <Button kind="primary" onClick={saveSet}>
        {t.set.save()}
      </Button>
      <div class={s.tools}>
        <FilePicker label={t.set.open()} onFile={openFile} />
        <Button onClick={() => download(draft)}>{t.set.download()}</Button>
        <Button onClick={() => open({ levels: [emptyWall(draft.level.author)], warnings: [] })}>{t.set.new()}</Button>
      </div>
      <Problem text={notes.about === draft.walls && notes.problem} />
      {notes.opened && <LevelWarnings set={notes.opened} />}
    </Stack>
  );
}
