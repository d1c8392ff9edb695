import type { JSX } from 'preact';
import type { CrowdMember } from '../model/crowd.ts';
import { Spoken } from '../ui/Spoken.tsx';
import type { HudState } from './Field.tsx';
import { type OwnStanding, scoreText, standingsText } from './standings-text.ts';

/** Scores change faster than anyone can speak. */
const GAP_MS = 10_000;

export const SpokenScore = (standing: OwnStanding): JSX.Element => <Spoken text={scoreText(standing)} gapMs={GAP_MS} />;

interface Props {
  /** By seat. */
  members: readonly CrowdMember[];
  /** The seats at this device. */
  own: readonly number[];
  hud: { readonly value: HudState | undefined };
}

export function SpokenStandings({ members, own, hud: { value: hud } }: Props): JSX.Element {
  const scored = members.map((member, seat) => ({
    ...member,
    score: hud?.scores[hud.seats.indexOf(seat)] ?? member.score,
  }));
  return <Spoken text={standingsText(scored, own)} gapMs={GAP_MS} />;
}
