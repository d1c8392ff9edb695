import { useEffect } from 'preact/hooks';
import { RAID_PHASES } from '../../../../shared/protocol/raid.ts';
import type { PartyContext } from '../../../context/party.ts';
import { useMusic } from '../../../field/use-music.ts';
import { clockOf, lengthOf } from '../../../model/party/clock.ts';
import { hasRuns, isRaid } from '../../../model/party/party.ts';
import { jingle } from '../../../ui/jingles.ts';
import { usePodiumTune } from '../../../ui/Podium.tsx';

const TICKING_SECONDS = 5;

const FINAL_INTENSITY = 0.8;

function tuneFor({ info, card }: PartyContext, podium: string): string {
  if (info.raid.outcome) return info.raid.outcome === 'won' ? 'won' : 'lost';
  const final = info.finalPhase === 'calling' ? 'lobby' : card.id;
  return { lobby: 'lobby', practice: card.id, heat: card.id, standings: 'lobby', final, podium }[info.stage];
}

/** A heat tightens with its clock, and has every layer for its last seconds. */
function intensityOf(party: PartyContext): number {
  const { info } = party;
  if (isRaid(party)) return info.raid.phase / RAID_PHASES;
  if (info.stage === 'heat') return 1 - (clockOf(party)?.seconds ?? 0) / info.heatSeconds;
  return info.stage === 'final' && info.finalPhase !== 'calling' ? FINAL_INTENSITY : 0;
}

/** The big screen is the only one that makes the party's own sounds and music. */
export function useScreenSounds(party: PartyContext): void {
  const { info } = party;
  const { stage, secondsLeft } = info;
  const { count = 0, seconds: left = 0 } = clockOf(party) ?? {};
  useMusic(tuneFor(party, usePodiumTune(stage === 'podium')), {
    paused: Boolean(info.hold) || count > 0,
    intensity: () => intensityOf(party),
  });
  useEffect(() => {
    if (!hasRuns(party) || info.raid.outcome) return;
    if (count > 0 || (left > 0 && left <= TICKING_SECONDS)) jingle('count');
    else if (left === lengthOf(party) || left === 0) jingle('go');
  }, [stage, secondsLeft]);
  useEffect(() => {
    if (stage === 'standings') jingle('standings');
    else if (stage === 'practice' || stage === 'final') jingle('calledUp');
  }, [stage]);
}
