import { useEffect } from 'preact/hooks';
import type { PartyInfo } from '../../../shared/protocol/party-state.ts';
import { jingle } from '../room/jingles.ts';
import { heatClock } from './context.ts';

/** When each of the podium's steps has risen. party.css has the same times. */
export const REVEAL_MS = { third: 1000, second: 3000, first: 5500 };
const TICKING_SECONDS = 5;

/** The big screen is the only one that makes the party's own sounds. */
export function useScreenSounds(info: PartyInfo): void {
  const { stage, secondsLeft } = info;
  useEffect(() => {
    if (stage !== 'heat') return;
    const { count, left } = heatClock(info);
    if (count > 0 || (left > 0 && left <= TICKING_SECONDS)) jingle('count');
    else if (left === info.heatSeconds || left === 0) jingle('go');
  }, [stage, secondsLeft]);
  useEffect(() => {
    if (stage === 'standings') jingle('standings');
    else if (stage === 'practice' || stage === 'final') jingle('calledUp');
    if (stage !== 'podium') return undefined;
    const timers = Object.values(REVEAL_MS).map((ms) =>
      setTimeout(jingle, ms, ms === REVEAL_MS.first ? 'champion' : 'standings'),
    );
    return () => timers.forEach(clearTimeout);
  }, [stage]);
}
