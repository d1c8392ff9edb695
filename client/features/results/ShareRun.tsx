import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import t from '#text/share';
import { shareLink } from '../../net/site.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { shortDate } from '../../ui/format.ts';
import { share } from '../../ui/share.ts';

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

function textOf({ title: game, score, replayId, day, standing = '' }: SharedRun): string {
  const run = { game, score, standing, placed: standing !== '', link: shareLink(`race/${replayId}`) };
  return day ? t.daily({ ...run, day: shortDate(day, 'UTC') }) : t.run(run);
}

/** Shares a result in one tap. Where the browser cannot, the text is shown, selected. */
export function ShareRun({ run }: { run: SharedRun }): JSX.Element {
  const [shown, setShown] = useState(false);
  const text = textOf(run);
  const press = (): void => void share({ text }, t.copied(), () => setShown(true));
  return (
    <>
      <Button kind="small" aria-label={t.shareScore({ game: run.title })} onClick={press}>
        {t.share()}
      </Button>
      {shown && (
        <Dialog title={t.byHand()} onClose={() => setShown(false)}>
          <textarea
            readOnly
            autoFocus
            rows={4}
            aria-label={t.result()}
            value={text}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Dialog>
      )}
    </>
  );
}
