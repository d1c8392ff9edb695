import { type ReadonlySignal, useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { settingsOf } from '../../feeds/live.ts';
import type { Showing } from '../../kit/screen.ts';
import { Demo } from '../parts/Demo.tsx';
import { Field, type Reading } from '../parts/Field.tsx';
import { Hud, type Rival, type Scorer } from '../parts/Hud.tsx';
import { Curtain } from './Curtain.tsx';
import { challengeIn } from './challenge.ts';
import type { Scene } from './scene.ts';

const REACTIONS_SHOWN = 12;

interface Props {
  scene: Scene;
  silent?: boolean;
  /** Shows the result on the field, for a page that has no results sheet. */
  verdict?: boolean;
  onFrame?: Showing['onFrame'];
  children?: ComponentChildren;
}

function scorersOf({ info, entrant }: Scene): Scorer[] {
  const { entrants, waiting } = info.match;
  const next = info.phase === 'results' ? -1 : waiting[0];
  return entrants.map(({ name, score, out, minded }, seat) => {
    const note = minded ? 'bot minding' : seat === next ? (seat === entrant ? 'you next' : 'next') : undefined;
    return { name, score, out, note, you: seat === entrant };
  });
}

function Reactions({
  remarks,
}: {
  remarks: ReadonlySignal<{ id: number; kind: string; text: string }[]>;
}): JSX.Element {
  // Those from before this field was shown are not played.
  const first = useMemo(() => remarks.peek().at(-1)?.id ?? 0, [remarks]);
  const shown = remarks.value.filter(({ id, kind }) => kind === 'react' && id > first).slice(-REACTIONS_SHOWN);
  return (
    <div class="reactions" aria-hidden="true">
      {shown.map(({ id, text }) => (
        <span key={id} style={{ '--lane': (id * 7) % 5 }}>
          {text}
        </span>
      ))}
    </div>
  );
}

/** A room's field, with the scores above it and whatever is being waited for across it. */
export function Cabinet({ scene, silent, verdict, onFrame, children }: Props): JSX.Element {
  const { visit, info, card } = scene;
  const reading = useSignal<Reading | undefined>(undefined);
  const run = useMemo(() => challengeIn(visit.code), [visit]);
  const rival = info.mode === 'solo' && run.seed === info.match.seed ? (run as Rival) : undefined;
  const inLobby = info.phase === 'lobby';
  return (
    <div class="cabinet">
      {inLobby ? (
        <div class="hud" />
      ) : (
        <Hud card={card} mode={info.mode} scorers={scorersOf(scene)} reading={reading} rival={rival} />
      )}
      <div class="glass">
        {inLobby ? (
          <Demo card={card} mode={info.mode} settings={settingsOf(info)} />
        ) : (
          <Field card={card} feed={visit} silent={silent} reading={reading} onFrame={onFrame} />
        )}
        <Reactions remarks={visit.remarks} />
        <Curtain scene={scene} reading={reading} silent={silent} verdict={verdict} />
        {children}
      </div>
    </div>
  );
}
