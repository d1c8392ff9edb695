// What may the organiser do now?
import { clockOf } from './clock.ts';
import { isRaid, isRunning, type Party } from './party.ts';

export interface Control {
  kind: 'start' | 'again' | 'hold' | 'resume' | 'skip' | 'end';
  message: 'start' | 'next' | 'hold' | 'resume' | 'end';
  /** The one obvious thing to do. */
  primary?: boolean;
  /** What cannot be undone asks first, and says what will come of it. */
  question?: 'skipCountdown' | 'skipHeat' | 'skipFinal' | 'end' | 'endUnplayed';
}

const isHeatUnderWay = (party: Party): boolean => party.info.stage === 'heat' && clockOf(party)?.count === 0;

function skipQuestion(party: Party): Control['question'] {
  if (party.info.stage === 'heat') return isHeatUnderWay(party) ? 'skipHeat' : 'skipCountdown';
  return party.info.stage === 'final' ? 'skipFinal' : undefined;
}

function holdControls({ info }: Party): Control[] {
  if (info.stage === 'final' && info.finalPhase !== 'calling' && !isRaid({ info })) return [];
  const isHeld = info.hold !== '' && info.resumeIn === 0;
  return [isHeld ? { kind: 'resume', message: 'resume', primary: true } : { kind: 'hold', message: 'hold' }];
}

/** In the order of their buttons. Anyone but an organiser has none. */
export function controlsOf(party: Party): Control[] {
  const { info, me } = party;
  if (!me.organiser) return [];
  if (info.stage === 'lobby') return [{ kind: 'start', message: 'start', primary: true }];
  if (!isRunning(party)) return [{ kind: 'again', message: 'next', primary: true }];
  return [
    ...holdControls(party),
    { kind: 'skip', message: 'next', question: skipQuestion(party) },
    { kind: 'end', message: 'end', question: me.of > 0 || isHeatUnderWay(party) ? 'end' : 'endUnplayed' },
  ];
}

/** What a presenter's two buttons do. Neither leaves the podium, which one press too many would wipe. */
export function clickerOf(party: Party): { forward?: Control; back?: Control } {
  const controls = controlsOf(party);
  return {
    forward: controls.find(({ kind }) => kind === 'start' || kind === 'resume' || kind === 'skip'),
    back: controls.find(({ kind }) => kind === 'hold'),
  };
}
