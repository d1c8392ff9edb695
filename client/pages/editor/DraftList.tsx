import type { JSX } from 'preact';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { counted, dateAndTime } from '../../ui/format.ts';
import type { ListedDraft } from './drafts.ts';
import { useDrafts } from './use-drafts.ts';
import { Thumbnail } from './WallList.tsx';

function Row({ draft }: { draft: ListedDraft }): JSX.Element {
  const drafts = useDrafts();
  const { name, levels, editedAt, isKept } = draft;
  const title = levels[0].name || 'Untitled';
  const walls = counted(levels.length, 'wall');
  return (
    <li>
      <button type="button" aria-pressed={name === drafts.openName} onClick={() => drafts.show(name)}>
        <Thumbnail level={levels[0]} />
        <span>
          <bdi>{title}</bdi>
          <small>
            {walls} · {isKept ? dateAndTime(new Date(editedAt).toISOString()) : <b class="bad">Not kept</b>}
          </small>
        </span>
      </button>
      <ConfirmButton
        kind="small"
        aria-label={`Delete the draft ${title}`}
        warning={`The draft “\u2068${title}\u2069”, of ${walls}, will be gone for good. Links that you have shared go on working.`}
        confirm="Yes, delete it"
        onConfirm={() => drafts.remove(name)}
      >
        Delete
      </ConfirmButton>
    </li>
  );
}

export function DraftList(): JSX.Element {
  const { list } = useDrafts();
  return (
    <section class="draft-list" aria-labelledby="draft-list">
      <h2 id="draft-list">Your drafts</h2>
      {list.length === 0 && <p>What you draw is listed here, until you delete it.</p>}
      <ul>
        {list.map((draft) => (
          <Row key={draft.name} draft={draft} />
        ))}
      </ul>
    </section>
  );
}
