import './standings.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { shareLink } from '../net/site.ts';
import { ICONS } from './icons.ts';
import { jingle } from './jingles.ts';
import { Name } from './Name.tsx';
import { Pixels } from './Pixels.tsx';
import { Qr } from './Qr.tsx';

const STEPS = 3;
/** Whoever is tied with the third shares their step. Past this many, they are only counted. */
const TIED_NAMED = 2;

/** When each of the podium's steps has risen. standings.css has the same times. */
const REVEAL_MS = { third: 1000, second: 3000, first: 5500 };

/** Whether the winner has been shown, on a podium that is `up`. With `sound`, the other steps each have a jingle. */
export function useRevealed(up: boolean, sound = false): boolean {
  const [revealed, setRevealed] = useState(false);
  useEffect(() => {
    if (!up) return undefined;
    const jingles = sound ? [REVEAL_MS.third, REVEAL_MS.second] : [];
    const timers = [
      ...jingles.map((at) => setTimeout(jingle, at, 'standings')),
      setTimeout(setRevealed, REVEAL_MS.first, true),
    ];
    return () => {
      timers.forEach(clearTimeout);
      setRevealed(false);
    };
  }, [up]);
  return up && revealed;
}

/** A drum roll and then the fanfare, while a podium is `up`. */
export const usePodiumTune = (up: boolean): string => (useRevealed(up, true) ? 'champion' : 'drumRoll');

interface PodiumProps {
  top: { name: string; place: number; points: number }[];
  /** How many more share the place of the last of `top`. */
  moreTied?: number;
  reveal?: boolean;
  /** How many places the final decided. Their points would seem to be in the wrong order. */
  byFinal?: number;
}

/** Third, second and first, which with `reveal` rise one after another. `top` is best first. */
export function Podium({ top, moreTied = 0, reveal, byFinal }: PodiumProps): JSX.Element {
  const tied = top.slice(STEPS).filter(({ place }) => place === top[STEPS - 1].place);
  const named = tied.slice(0, TIED_NAMED);
  const unnamed = tied.length - named.length + (tied.at(-1) === top.at(-1) ? moreTied : 0);
  return (
    <ol class="podium" aria-label="Podium" data-reveal={reveal}>
      {top.slice(0, STEPS).map(({ name, place, points: total }, step) => (
        <li key={step} data-step={step} data-place={place}>
          <span class="winner" style={{ '--letters': Math.max(...name.split(' ').map(({ length }) => length)) }}>
            {place === 1 && <Pixels art={ICONS.crown} />}
            <Name name={name} />
          </span>
          <span class="block">
            <b>{place}</b>
            {byFinal && step < byFinal ? 'in the final' : `${total} points`}
            {step === STEPS - 1 && tied.length > 0 && (
              <span class="tied">
                with{' '}
                {named.map((other, index) => (
                  <Name key={index} name={other.name} />
                ))}
                {unnamed > 0 && ` and ${unnamed} more`}
              </span>
            )}
          </span>
        </li>
      ))}
    </ol>
  );
}

/** In a tab of its own, so that looking does not give up a place. */
export function ResultsLink({ id }: { id: string }): JSX.Element {
  return (
    <a class="results-link" href={`results/${id}`} target="_blank" rel="noopener">
      <Qr link={shareLink(`results/${id}`)} />
      All results
    </a>
  );
}
