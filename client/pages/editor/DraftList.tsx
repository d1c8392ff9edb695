import type { JSX } from 'preact';
import t from '#text/editor';
import { Button } from '../../ui/Button.tsx';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { dateAndTime } from '../../ui/format.ts';
import { Section } from '../../ui/Layout.tsx';
import shared from '../../ui/shared.module.css';
import type { ListedDraft } from './drafts.ts';
import s from './Editor.module.css';
import { useDrafts } from './use-drafts.ts';
import { Thumbnail } from './WallList.tsx';

function Row({ draft }: { draft: ListedDraft }): JSX.Element {
  const drafts = useDrafts();
  const { name, levels, editedAt, isKept } = draft;
  const [title, count] = [levels[0].name || t.drafts.untitled(), levels.length];
  return (
    <li class={shared.row}>
      <Button class={s.draft} aria-pressed={name === drafts.openName} onClick={() => drafts.show(name)}>
        <Thumbnail level={levels[0]} />
        <span>
          <bdi>{title}</bdi>
          <small>
            {t.drafts.walls({ count })} ·{' '}
            {isKept ? dateAndTime(new Date(editedAt).toISOString()) : <b data-tone="bad">{t.drafts.notKept()}</b>}
          </small>
        </span>
      </Button>
      <ConfirmButton
        kind="small"
        aria-label={t.drafts.deleteLabel({ title })}
        warning={t.drafts.warning({ name: title, count })}
        confirm={t.drafts.confirm()}
        onConfirm={() => drafts.remove(name)}
        label={t.drafts.delete()}
      />
    </li>
  );
}

export function DraftList(): JSX.Element {
  const { list } = useDrafts();
  return (
    <Section title={t.drafts.title()}>
      {list.length === 0 && <p>{t.drafts.none()}</p>}
      <ul class={shared.stack}>
        {list.map((draft) => (
          <Row key={draft.name} draft={draft} />
        ))}
      </ul>
    </Section>
  );
}
