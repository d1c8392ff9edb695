import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import t from '#text/replay';
import { games } from '../../../shared/games/index.ts';
import { ReplayFeed } from '../../feeds/replay.ts';
import { cardOf } from '../../games/index.ts';
import type { PageProps } from '../../net/router.ts';
import { downloadReplay, readReplayFile } from '../../net/runs.ts';
import { FilePicker } from '../../ui/FilePicker.tsx';
import { useLoaded } from '../../ui/hooks.ts';
import { MessagePage, NotLoaded } from '../../ui/MessagePage.tsx';
import { ReplayPlayer } from './ReplayPlayer.tsx';

/** A stored replay, or a file from this device. */
export function Replay({ id }: PageProps): JSX.Element {
  const [file, setFile] = useState<File>();
  const [checked, setChecked] = useState<number>();
  const leaving = useMemo(() => new AbortController(), [id, file]);
  useEffect(() => () => leaving.abort(), [leaving]);
  const open = async (): Promise<ReplayFeed> => {
    setChecked(undefined);
    return ReplayFeed.open(await readReplayFile(file ?? (await downloadReplay(id)), games), {
      onProgress: setChecked,
      signal: leaving.signal,
    });
  };
  const { value: feed, error } = useLoaded(() => (file || id ? open() : undefined), [id, file]);
  const picker = <FilePicker label={t.open()} onFile={setFile} />;
  const card = feed && cardOf(feed.replay.game.id, feed.replay.setup.mode);
  if (card) return <ReplayPlayer feed={feed} card={card} id={file ? undefined : id} picker={picker} />;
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
