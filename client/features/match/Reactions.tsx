import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import t from '#text/field';
import type { PeopleClient } from '../../net/people-client.ts';
import s from './Reactions.module.css';

/** Reactions that float up the side of a field, summed. */
export function Reactions({ people }: { people: PeopleClient }): JSX.Element {
  // Those from before this field was shown are not played.
  const first = useMemo(() => people.reactions.peek().at(-1)?.id ?? 0, [people]);
  return (
    <div class={s.reactions} data-testid="reactions" aria-hidden="true">
      {people.reactions.value
        .filter(({ id }) => id > first)
        .map(({ id, emoji, count }) => (
          <span key={id} style={{ '--lane': (id * 7) % 5 }}>
            {emoji}
            {count > 1 && <b>{t.hud.times({ count })}</b>}
          </span>
        ))}
    </div>
  );
}
