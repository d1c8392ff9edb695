import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import common from '#text/common';
import t from '#text/ui';
import { nameFor } from '../../shared/text/catalogue.ts';
import { teamName } from '../../shared/text/team-name.ts';
import { shareLink } from '../net/site.ts';
import { classes } from './classes.ts';
import { jingle } from './jingles.ts';
import { NewTabLink } from './Layout.tsx';
import { useAfter } from './listeners.ts';
import { Name } from './Name.tsx';
import { Icon } from './Pixels.tsx';
import s from './Podium.module.css';
import { Qr } from './Qr.tsx';
import { useWidthUnit } from './size.ts';

const STEPS = 3;
/** Whoever is tied with the third shares their step. Past this many, they are only counted. */
const TIED_NAMED = 2;

/** When each of the podium's steps has risen, from the first place to the third. */
const REVEAL_MS = [5500, 3000, 1000];

/** Whether the winner has been shown, on a podium that is `up`. */
export const useRevealed = (up: boolean): boolean => useAfter(REVEAL_MS[0], up);

/** A drum roll and then the fanfare, while a podium is `up`. The other steps each have a jingle. */
export function usePodiumTune(up: boolean): string {
  useEffect(() => {
    const timers = up ? REVEAL_MS.slice(1).map((at) => setTimeout(jingle, at, 'standings')) : [];
    return () => timers.forEach(clearTimeout);
  }, [up]);
  return useRevealed(up) ? 'champion' : 'drumRoll';
}

let ruler: CanvasRenderingContext2D | undefined;

/** In em: the widest line of a name. A person's may break between its words, and a bot's is sized to stay whole. */
function widthOf(name: string, bot?: boolean): number {
  if (!ruler) {
    ruler = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
    ruler.font = `800 100px ${getComputedStyle(document.body).fontFamily}`;
  }
  let widest = 0;
  for (const line of bot ? [nameFor(name)] : name.split(' ')) widest = Math.max(widest, ruler.measureText(line).width);
  return widest / 100;
}

interface PodiumProps {
  top: { name: string; bot?: boolean; team?: number | null; place: number; points: number }[];
  /** How many more share the place of the last of `top`. */
  moreTied?: number;
  reveal?: boolean;
  /** How many places the final decided. Their points would seem to be in the wrong order. */
  byFinal?: number;
}

/** Teams' results, as a podium takes them. */
export const withTeamNames = <T extends { team: number }>(rows: T[]): (T & { name: string })[] =>
  rows.map((row) => ({ ...row, name: teamName(row.team) }));

/** Third, second and first, which with `reveal` rise one after another. `top` is best first. */
export function Podium({ top, moreTied = 0, reveal, byFinal }: PodiumProps): JSX.Element {
  const tied = top.slice(STEPS).filter(({ place }) => place === top[STEPS - 1].place);
  const named = tied.slice(0, TIED_NAMED);
  const unnamed = tied.length - named.length + (tied.at(-1) === top.at(-1) ? moreTied : 0);
  return (
    <ol ref={useWidthUnit<HTMLOListElement>()} class={classes(s.podium, reveal && s.reveal)} aria-label={t.podium()}>
      {top.slice(0, STEPS).map(({ name, bot, team, place, points: total }, step) => (
        <li key={step} data-place={place} style={{ '--at': `${REVEAL_MS[step]}ms` }}>
          <span class={s.winner} data-bot={bot} style={{ '--width': widthOf(name, bot) }}>
            {place === 1 && <Icon name="crown" />}
            <Name name={name} bot={bot} team={team} />
          </span>
          <span class={s.block}>
            <b>{place}</b>
            {byFinal && step < byFinal ? t.inFinal() : common.points({ points: total })}
            {step === STEPS - 1 && tied.length > 0 && (
              <span class={s.tied}>{t.tiedWith({ names: named.map((other) => other.name), more: unnamed })}</span>
            )}
          </span>
        </li>
      ))}
    </ol>
  );
}

/** The QR code is for a big screen: a phone cannot scan itself. */
export const ResultsLink = ({ id, qr = true }: { id: string; qr?: boolean }): JSX.Element => (
  <NewTabLink class={s.results} href={`results/${id}`}>
    {qr && <Qr link={shareLink(`results/${id}`)} />}
    {t.allResults()}
  </NewTabLink>
);
