import type { JSX } from 'preact';
import type { PartyProps } from '../../../context/party.ts';
import { useRevealed } from '../../../ui/Podium.tsx';
import { Spoken } from '../../../ui/Spoken.tsx';
import { newsOf } from './news.ts';

/** Tells a screen reader of each stage and result, as a guest's page changes with no action of theirs. */
export function PartyNews({ party }: PartyProps): JSX.Element {
  return <Spoken text={newsOf(party, useRevealed(party.info.stage === 'podium'))} />;
}
