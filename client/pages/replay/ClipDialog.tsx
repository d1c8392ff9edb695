import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import common from '#text/common';
import t from '#text/replay';
import shareText from '#text/share';
import { seconds } from '../../../shared/core/units.ts';
import { clipAt } from '../../../shared/replay/highlights.ts';
import type { Watchable } from '../../features/highlights/stored.ts';
import { allows } from '../../storage/blocked.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { Dialog, Done } from '../../ui/Dialog.tsx';
import { useListeners } from '../../ui/listeners.ts';
import { saveFile } from '../../ui/save-file.ts';
import { wayToShare } from '../../ui/share.ts';
import s from './Replay.module.css';
import { clipType, recordClip } from './record-clip.ts';

const LENGTHS = [5, 10, 15];

interface Props {
  replay: Watchable;
  tick: number;
  follows: number;
  onClose(): void;
}

/** On a phone a download is hard to find again, so the clip can go straight to a chat. */
function PassOn({ file }: { file: File }): JSX.Element {
  const files = [file];
  if (wayToShare() === 'share' && navigator.canShare?.({ files }))
    return <Button onClick={() => allows('sharing', () => navigator.share({ files }))}>{shareText.share()}</Button>;
  return <Button onClick={() => saveFile(file, file.name)}>{t.download()}</Button>;
}

/** Records the moment at `tick` while it is watched, and then saves it. */
export function ClipDialog({ replay, tick, follows, onClose }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [length, setLength] = useState(10);
  const [made, setMade] = useState<File | 'failed'>();
  const { feed, highlights } = replay;
  useListeners(
    (signal) => {
      setMade(clipType() ? undefined : 'failed');
      if (!canvas.current || !clipType()) return;
      const clip = { replay, follows, ...clipAt(highlights, tick, seconds(length), feed.ticks) };
      recordClip(clip, canvas.current, signal).then(
        (video) => {
          const kind = video.type.includes('mp4') ? 'mp4' : 'webm';
          // A share sheet refuses a type that lists its codecs.
          const file = new File([video], `${feed.replay.game.id}-clip.${kind}`, { type: `video/${kind}` });
          setMade(file);
          saveFile(file, file.name);
        },
        () => signal.aborted || setMade('failed'),
      );
    },
    [length],
  );
  return (
    <Dialog title={t.clip.save()} onClose={onClose}>
      <canvas ref={canvas} class={s.clip} />
      <p role="status">{made === 'failed' ? t.clip.failed() : made ? t.clip.saved() : t.clip.recording()}</p>
      <Choice
        label={t.clip.length()}
        value={length}
        options={LENGTHS}
        name={(each) => common.seconds({ seconds: each })}
        onChange={setLength}
      />
      {made instanceof File && <PassOn file={made} />}
      <Done />
    </Dialog>
  );
}
