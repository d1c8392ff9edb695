import type { JSX } from 'preact';
import t from '#text/raid';
import { RAID_PHASES } from '../../../shared/protocol/raid.ts';
import type { PartyProps } from '../../context/party.ts';
import { phasesOf } from '../../model/party/raid.ts';
import s from './RaidHealth.module.css';

/** The mother ship's strength, with a bar for each phase. */
export const RaidHealth = ({ party }: PartyProps): JSX.Element => (
  <div class={s.health} role="img" aria-label={t.phase({ phase: party.info.raid.phase, phases: RAID_PHASES })}>
    {phasesOf(party).map((left, at) => (
      <span key={at} style={{ '--left': left }} />
    ))}
  </div>
);
