import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import common from '#text/common';
import t from '#text/replay';
import { seconds } from '../../../shared/core/units.ts';
import { clipAt } from '../../../shared/replay/highlights.ts';
import type { Watchable } from '../../features/highlights/stored.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { Dialog, Done } from '../../ui/Dialog.tsx';
import { useListeners } from '../../ui/hooks.ts';
import { saveFile } from '../../ui/save-file.ts';
import s from './Replay.module.css';
import { clipType, recordClip } from './record-clip.ts';

const LENGTHS = [5, 10, 15];

interface Props {
  replay: Watchable;
  tick: number;
  follows: number;
  onClose(): void;
}

/** Records the moment at `tick` while it is watched, and then saves it. */
export function ClipDialog({ replay, tick, follows, onClose }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [length, setLength] = useState(10);
  const [made, setMade] = useState<Blob | 'failed'>();
  const { feed, highlights } = replay;
  const save = (file: Blob): void =>
    saveFile(file, `${feed.replay.game.id}-clip.${file.type.includes('mp4') ? 'mp4' : 'webm'}`);
  useListeners(
    (signal) => {
      setMade(clipType() ? undefined : 'failed');
      if (!canvas.current || !clipType()) return;
      const clip = { replay, follows, ...clipAt(highlights, tick, seconds(length), feed.ticks) };
      recordClip(clip, canvas.current, signal).then(
        (file) => {
          setMade(file);
          save(file);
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
      {made instanceof Blob && <Button onClick={() => save(made)}>{t.download()}</Button>}
      <Done />
    </Dialog>
  );
}
