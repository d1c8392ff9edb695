import type { JSX } from 'preact';
import t from '#text/crowd';
import { type CrowdMember, crowdStandings } from '../model/crowd.ts';
import { Spoken } from '../ui/Spoken.tsx';
import type { HudState } from './Field.tsx';

/** Scores change faster than anyone can speak. */
const GAP_MS = 10_000;

/** Tells a screen reader how this player stands. `place` is 0 where it is not told. */
export function SpokenScore({
  score,
  place,
  count,
  more,
}: {
  score?: number;
  place: number;
  count: number;
  more?: string;
}): JSX.Element {
  const parts = [score && t.yourScore({ score }), place > 0 && count > 1 && `${t.yourPlace({ place, count })}.`, more];
  return <Spoken text={parts.filter(Boolean).join(' ')} gapMs={GAP_MS} />;
}

interface Props {
  /** By seat. */
  members: readonly CrowdMember[];
  /** The seats at this device. */
  own: readonly number[];
  hud: { readonly value: HudState | undefined };
}

/** The same in a room, and who leads. */
export function SpokenStandings({ members, own, hud: { value: hud } }: Props): JSX.Element {
  const scored = members.map((member, seat) => ({
    ...member,
    score: hud?.scores[hud.seats.indexOf(seat)] ?? member.score,
  }));
  const {
    leaders: [leader],
    own: [mine],
    count,
  } = crowdStandings(scored, own, 1);
  const more = leader && mine?.place !== 1 ? t.leads(leader) : undefined;
  return <SpokenScore score={mine?.score} place={leader ? (mine?.place ?? 0) : 0} {...{ count, more }} />;
}
