import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { games } from '../../../shared/games/index.ts';
import { MAX_REPLAY_BYTES } from '../../../shared/protocol/limits.ts';
import { type Replay as ReplayFile, readReplay } from '../../../shared/replay/file.ts';
import { ReplayFeed } from '../../feeds/replay.ts';
import { useLoaded } from '../hooks.ts';
import { FilePicker } from '../parts/FilePicker.tsx';
import { MessagePage } from '../parts/MessagePage.tsx';
import { downloadReplay } from '../race/runs.ts';
import type { PageProps } from '../router.ts';
import { ReplayPlayer } from './ReplayPlayer.tsx';

async function read(source: Blob): Promise<ReplayFile> {
  // One byte over the limit is enough for the reader to refuse it.
  return readReplay(new Uint8Array(await source.slice(0, MAX_REPLAY_BYTES + 1).arrayBuffer()), games);
}

/** A stored replay, or a file from this device. */
export function Replay({ id }: PageProps): JSX.Element {
  const [file, setFile] = useState<File>();
  const [checked, setChecked] = useState<number>();
  const leaving = useMemo(() => new AbortController(), [id, file]);
  useEffect(() => () => leaving.abort(), [leaving]);
  const open = async (): Promise<ReplayFeed> => {
    setChecked(undefined);
    return ReplayFeed.open(await read(file ?? (await downloadReplay(id))), {
      onProgress: setChecked,
      signal: leaving.signal,
    });
  };
  const { value: feed, error } = useLoaded(() => (file || id ? open() : undefined), [id, file]);
  const picker = <FilePicker label="Open a replay file" onFile={setFile} />;
  if (feed) return <ReplayPlayer feed={feed} id={file ? undefined : id} picker={picker} />;
  if (!error && (file || id)) {
    return (
      <MessagePage
        title={checked === undefined ? 'Fetching the replay…' : 'Checking the replay…'}
        actions={<progress aria-label="Checked so far" value={checked} />}
        waiting
      />
    );
  }
  return (
    <MessagePage title={error ? 'No replay' : 'Replays'} actions={picker}>
      {error?.message ?? 'Pick a downloaded replay, or drop it on this page. It is checked and played in your browser.'}
    </MessagePage>
  );
}
