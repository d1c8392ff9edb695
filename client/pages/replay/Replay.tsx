import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import t from '#text/replay';
import { games } from '../../../shared/games/index.ts';
import { openToWatch, type Watchable } from '../../features/highlights/stored.ts';
import type { PageProps } from '../../net/router.ts';
import { FilePicker } from '../../ui/FilePicker.tsx';
import { useLoaded } from '../../ui/loading.ts';
import { MessagePage, NotLoaded } from '../../ui/MessagePage.tsx';
import { ReplayPlayer } from './ReplayPlayer.tsx';

/** A stored replay, or a file from this device. */
export function Replay({ id }: PageProps): JSX.Element {
  const [file, setFile] = useState<File>();
  const [checked, setChecked] = useState<number>();
  const leaving = useMemo(() => new AbortController(), [id, file]);
  useEffect(() => () => leaving.abort(), [leaving]);
  const open = (): Promise<Watchable> => {
    setChecked(undefined);
    return openToWatch(file ?? id, games, { onProgress: setChecked, signal: leaving.signal });
  };
  const { value: replay, error } = useLoaded(() => (file || id ? open() : undefined), [id, file]);
  const picker = <FilePicker label={t.open()} onFile={setFile} />;
  if (replay) return <ReplayPlayer replay={replay} id={file ? undefined : id} picker={picker} />;
  if (!error && (file || id)) {
    return (
      <MessagePage
        title={checked === undefined ? t.fetching() : t.checking()}
        actions={<progress aria-label={t.checked()} value={checked} />}
        waiting
      />
    );
  }
  if (error && !file) return <NotLoaded missing={t.missing()} error={error} />;
  return (
    <MessagePage title={error ? t.notOpened() : t.replays()} actions={picker}>
      {error?.message ?? t.pick()}
    </MessagePage>
  );
}
