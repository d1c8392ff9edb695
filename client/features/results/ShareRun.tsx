import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatNumber } from '../../../shared/text/locale.ts';
import { shareLink } from '../../net/site.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { shortDate } from '../../ui/format.ts';
import { showToast } from '../../ui/Toast.tsx';

export interface SharedRun {
  /** The game's. */
  title: string;
  score: number;
  replayId: string;
  /** Of a daily challenge. */
  day?: string;
  /** Such as "3rd of 12". */
  standing?: string;
}

function textOf({ title, score, replayId, day, standing }: SharedRun): string {
  const match = day ? `the ${title} daily challenge of ${shortDate(day, 'UTC')}` : title;
  return `I scored ${formatNumber(score)} in ${match}${standing && ` (${standing})`}. Race my ghost: ${shareLink(`race/${replayId}`)}`;
}

/** Shares a result in one tap. Plain HTTP has neither sharing nor a clipboard, so there the text is shown, selected. */
export function ShareRun({ run }: { run: SharedRun }): JSX.Element {
  const [shown, setShown] = useState(false);
  const text = textOf({ ...run, standing: run.standing ?? '' });
  function share(): void {
    if ('share' in navigator && matchMedia('(pointer: coarse)').matches) navigator.share({ text }).catch(() => {});
    else if (navigator.clipboard)
      navigator.clipboard.writeText(text).then(
        () => showToast('Copied. Paste it to a friend.'),
        () => setShown(true),
      );
    else setShown(true);
  }
  return (
    <>
      <button type="button" class="small" aria-label={`Share your ${run.title} score`} onClick={share}>
        Share
      </button>
      {shown && (
        <Dialog title="Copy this to a friend" onClose={() => setShown(false)}>
          <textarea
            readOnly
            autoFocus
            rows={4}
            aria-label="Your result"
            value={text}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Dialog>
      )}
    </>
  );
}
