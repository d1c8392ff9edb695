// The raid is a heat whose scores are pooled against one mother ship. It gives no points.
import { clamp, sum } from '../../shared/core/maths.ts';
import { between, seededRng } from '../../shared/core/random.ts';
import { seconds, TICK_RATE } from '../../shared/core/units.ts';
import { raid as game } from '../../shared/games/index.ts';
import { LAST_POST, LEAD, WARNING } from '../../shared/match/deliveries.ts';
import { RAID_PHASES, RAID_SECONDS, type RaidInfo } from '../../shared/protocol/raid.ts';
import { canReceive, leastServed } from './aiming.ts';
import type { Finale, SavedFinale } from './finale.ts';
import type { Guest } from './guests.ts';
import type { Heat } from './heat.ts';
import type { Party } from './party.ts';
import type { Run } from './run.ts';
import { creditGifts } from './senders.ts';

/**
 * Each phase is made to last this percentage of the time that is left, at the room's pace as it begins. The last is
 * drawn by seed: a crowd's pace hardly varies, so without luck it would always win or always lose.
 */
export const PHASE_LENGTHS = [
  [26, 26],
  [46, 46],
  [52, 146],
];
/** Damage a second for each unit of form. */
const PACE = { perForm: 10, most: 80 };
const USUAL_FORM = 4;
/** The heats are only a guide. Once the room's pace is known, her first phase is cut to last no longer than this. */
const FIRST_PHASE = { knownAfter: seconds(20), longestSeconds: 32 };
/** A room that does nothing wins nothing. */
const LEAST_HEALTH = 200;
const ATTACKS = { first: seconds(8), every: seconds(11) };
/** How long the outcome is shown. */
const ENDING = seconds(8);

export interface SavedRaid extends SavedFinale {
  /** From 1. */
  phase: number;
  /** The damage at which it began, and at which it ends. */
  from: number;
  to: number;
  attacks: number;
  outcome: RaidInfo['outcome'];
}

const expectedPace = ({ forms }: Guest): number =>
  Math.min(PACE.most, PACE.perForm * (forms.length > 0 ? sum(forms) / forms.length : USUAL_FORM));

const paceOf = ({ score, match }: Run): number => (score * TICK_RATE) / Math.max(match.world.tick, seconds(5));

export class Raid implements Finale {
  readonly heat: Heat;
  readonly state: SavedRaid = { kind: 'raid', phase: 0, from: 0, to: 0, attacks: 0, outcome: '' };
  private endingLeft = ENDING;

  constructor(
    private readonly party: Party,
    saved?: SavedRaid,
  ) {
    this.heat = (saved && party.heat) ?? party.openHeat(game, RAID_SECONDS, { deliveries: true });
    if (saved) this.state = saved;
    else this.beginPhase(sum(party.attendance.guests.list.filter(({ present }) => present).map(expectedPace)));
  }

  get phase(): Finale['phase'] {
    return this.state.outcome ? 'over' : 'playing';
  }

  get ticksLeft(): number {
    return this.state.outcome ? 0 : this.heat.ticksLeft;
  }

  get done(): boolean {
    return this.endingLeft <= 0;
  }

  get raid(): RaidInfo {
    const { phase, from, to, attacks, outcome } = this.state;
    const { playing, clock } = this.heat;
    const left = RAID_PHASES - phase + clamp((to - this.damage) / (to - from), 0, 1);
    return {
      ...{ phase, outcome, health: outcome === 'won' ? 0 : Math.max(1, Math.round((1000 * left) / RAID_PHASES)) },
      attacking: !outcome && attacks > 0 && clock < attackTime(attacks - 1) + LEAD + WARNING,
      crew: playing.length,
      down: playing.filter(({ match }) => game.downFor(match.world) > 0).length,
    };
  }

  tick(): void {
    if (this.state.outcome) this.endingLeft--;
  }

  stop(): void {
    this.endingLeft = 0;
  }

  /** Its runs leave no replays. */
  finish(): boolean {
    creditGifts([...this.heat.runs.values()]);
    this.party.heat = undefined;
    return false;
  }

  save(): SavedRaid {
    return this.state;
  }

  review(): void {
    const { state, heat } = this;
    if (state.outcome) return;
    if (state.phase === 1 && heat.clock >= FIRST_PHASE.knownAfter)
      state.to = clamp(Math.round(this.pace * FIRST_PHASE.longestSeconds), LEAST_HEALTH, state.to);
    const isBroken = this.damage >= state.to;
    if (isBroken && state.phase === RAID_PHASES) this.end('won');
    else if (heat.over) this.end('escaped');
    else {
      if (isBroken) this.beginPhase(this.pace);
      if (heat.clock >= attackTime(state.attacks) && heat.ticksLeft > LAST_POST) this.attack();
      this.sendGifts();
    }
  }

  private get damage(): number {
    return sum([...this.heat.runs.values()].map(({ score }) => score));
  }

  /** The whole room's damage a second. */
  private get pace(): number {
    return sum(this.heat.playing.map(paceOf));
  }

  private beginPhase(pace: number): void {
    const { state, heat, damage } = this;
    const [least, most] = PHASE_LENGTHS[state.phase++];
    const lasts = (heat.ticksLeft * between(seededRng(heat.setup.seed, state.phase), least, most)) / 100 / TICK_RATE;
    Object.assign(state, { from: damage, to: damage + Math.max(LEAST_HEALTH, Math.round(pace * lasts)) });
  }

  private attack(): void {
    const { state, heat } = this;
    state.attacks++;
    for (const run of heat.playing) run.mailbox.add(heat.clock - run.offset + LEAD, 'attack', 0, state.phase);
  }

  /** Each guest keeps one gift for whoever goes down next, and gives the rest away. */
  private sendGifts(): void {
    const { heat } = this;
    const { playing } = heat;
    const isComing = ({ mailbox, log }: Run): boolean => mailbox.lastStepOf('gift') >= log.ticks;
    const down = playing.filter((run) => game.downFor(run.match.world) > LEAD && !isComing(run));
    for (const from of playing.filter((run) => run.unsent > 0).sort((a, b) => b.unsent - a.unsent)) {
      const [at, isOther] = [down.findIndex((run) => run !== from), (run: Run) => run !== from];
      const spare = from.unsent > 1 ? playing.filter((run) => isOther(run) && canReceive(run, 'gift', heat)) : [];
      const to = at >= 0 ? down.splice(at, 1)[0] : leastServed(spare.reverse());
      if (to) heat.send(from, to, 'gift');
    }
  }

  private end(outcome: RaidInfo['outcome']): void {
    this.state.outcome = outcome;
    for (const run of this.heat.runs.values()) run.abort();
  }
}

const attackTime = (attack: number): number => ATTACKS.first + attack * ATTACKS.every;
