import type { Format } from '../../shared/formats/format.ts';
import { lanesOf } from '../../shared/formats/index.ts';
import { InputCollector } from '../../shared/match/input-collector.ts';
import type { Command, Match } from '../../shared/match/match.ts';
import { isStopped, Outcome } from '../../shared/match/outcome.ts';
import { FULL_SPEED } from '../../shared/protocol/pacing.ts';
import type { Unranked } from '../../shared/protocol/room.ts';
import { NO_TEAM } from '../../shared/protocol/teams.ts';
import { Log } from '../../shared/replay/log.ts';
import type { Member } from '../people/members.ts';
import type { Entrant } from './entrant.ts';
import { MatchInputs } from './match-inputs.ts';

export interface Pause {
  reason: 'asked' | 'absent' | 'restart' | 'screen';
  seat: number;
  /** Ticks until play resumes by itself. */
  left: number;
  /** It was asked for because that seat's gamepad has gone. */
  unplugged?: boolean;
  /** It is a long one among several devices, so any player may end it. */
  shared?: boolean;
}

/** In percent. Only someone who plays alone can have the clock run slow. */
export const speedFor = ({ singlePlayer }: Pick<Format, 'singlePlayer'>, [first]: { member?: Member }[]): number =>
  (singlePlayer && first?.member?.speed) || FULL_SPEED;

/** A match in a room: it gathers inputs from sockets and bots, and logs all that it applies. */
export class LiveMatch {
  pause?: Pause;
  /** Ticks spent paused while others were waiting for a seat. */
  keptWaiting = 0;
  /** Ticks spent paused for a big screen. */
  waitedForScreen = 0;
  /** It began with one person in it and nobody waiting, so a later queue does not shorten their pauses. */
  hasLongPauses = false;
  unranked?: Unranked;
  /** The day of the daily challenge that this is, if it is one. */
  daily?: string;
  /** Stands for its player in that day's table. */
  person?: string;
  /** The id of the saved level set that it is played on, if any. */
  savedSet?: string;
  /** The match threw. It has no result and is not saved. */
  failed = false;
  /** It was stopped before its end, so nobody won or lost it. */
  cancelled = false;
  /** In percent, for this stretch of play. The log knows nothing of it. */
  speed: number;
  /** How far the clock is towards its next tick, in percent. */
  private progress = 0;
  private readonly collector: InputCollector;
  private resumes = 0;
  private current?: MatchInputs;

  constructor(
    readonly id: string,
    readonly match: Match,
    readonly entrants: Entrant[],
    readonly log = new Log(lanesOf(match.setup)),
  ) {
    this.collector = new InputCollector(match);
    this.speed = speedFor(match.format, entrants);
  }

  get over(): boolean {
    return this.failed || this.match.result !== undefined;
  }

  /** Whether it is worth saving: it did not throw, and was not given up during its first countdown. */
  get counts(): boolean {
    return !this.failed && this.match.tick > this.match.timings.countdown;
  }

  /** Whether several players or teams share first place in a contest. */
  get drawn(): boolean {
    const { result, winners, players } = this.match;
    const sides = new Set(winners.map((seat) => (players[seat].team === NO_TEAM ? seat : players[seat].team)));
    return result?.outcome === 'decided' && sides.size > 1;
  }

  /** Those of the current stretch of play. */
  get inputs(): MatchInputs {
    this.current ??= new MatchInputs(this.match, this.entrants, this.collector);
    return this.current;
  }

  /** Grows with every turn and every resumption. */
  get breaks(): number {
    return this.resumes + this.match.turn.number;
  }

  seatsOf(member: Member): number[] {
    return this.entrants.flatMap((entrant, seat) => (entrant.member === member ? seat : []));
  }

  /** Whether it has several people in it, and all at one device. */
  get isLocal(): boolean {
    const members = this.entrants.flatMap(({ member }) => member ?? []);
    return members.length > 1 && members.every((member) => member === members[0]);
  }

  /** Whether this seat is in the live world: always, but in `turns` only when up. */
  isUp(seat: number): boolean {
    const { turn, world } = this.match;
    return seat >= turn.seat && seat < turn.seat + world.players.length;
  }

  /** Whether this seat has had its last turn, while others may still have theirs. */
  hasFinished(seat: number): boolean {
    const { worlds, turn, players } = this.match;
    if (worlds.length === 1 || players[seat].gone) return false;
    const noneToCome = turn.round === turn.rounds && !turn.waiting.includes(seat);
    return worlds[seat].outcome !== Outcome.open || (noneToCome && (!this.isUp(seat) || isStopped(worlds[seat])));
  }

  /** Whether whoever had this seat left too soon for their score to count. */
  gaveUp(seat: number): boolean {
    const { member, bot } = this.entrants[seat];
    return !member && bot === undefined && !this.hasFinished(seat);
  }

  /**
   * One tick of the clock. The world takes the steps for which it has the inputs, or can wait no longer. With
   * `saveSteps` it leaves them for later, if they would come out the same.
   */
  advance(saveSteps = false): void {
    const { inputs, entrants, match } = this;
    inputs.review();
    this.progress += this.speed;
    inputs.timeline.clock += Math.floor(this.progress / FULL_SPEED);
    this.progress %= FULL_SPEED;
    const hasBegun = match.world.countdown === 0;
    if (hasBegun && match.activeSeats.some((seat) => entrants[seat].minded)) this.unranked ??= 'stand-in';
    if (saveSteps && hasBegun && inputs.timeline.guessesNothing) return;
    while (this.inputs.timeline.ready && !this.over) this.step();
  }

  /** Waits for nobody, and steps as far as anyone has played. Call before anything that must not undo what they saw. */
  settle(): void {
    const { inputs } = this;
    const { timeline } = inputs;
    const { frontier } = timeline;
    while (timeline.step < frontier && this.inputs === inputs && !this.over) this.step();
  }

  cancel(): void {
    this.cancelled = true;
    this.apply({ kind: 'abort', seat: 0 });
  }

  /** Seats someone in a crowd: in a new seat at the end, or in one that was left. */
  join(seat: number, entrant: Entrant, team: number): void {
    this.entrants[seat] = entrant;
    this.apply({ kind: 'join', seat, team: team === NO_TEAM ? undefined : team });
    this.inputs.review();
  }

  /** The players at one device leave together. One who has had their last turn can still win, unless `removed`. */
  leave(seats: number[], removed: boolean): void {
    this.settleForCommand();
    const hadPeople = this.entrants.some(({ member }) => member);
    for (const entrant of seats.map((seat) => this.entrants[seat])) {
      entrant.formerMember = entrant.member ?? entrant.formerMember;
      Object.assign(entrant, { member: undefined, bot: undefined, minded: false });
    }
    for (const seat of seats) if (removed || !this.hasFinished(seat)) this.apply({ kind: 'leave', seat });
    // Bots do not play on in an empty match while a queue waits.
    if (hadPeople && this.entrants.every(({ member }) => !member)) this.apply({ kind: 'abort', seat: seats[0] });
  }

  resume(): void {
    this.pause = undefined;
    this.apply({ kind: 'resume', seat: 0 });
    this.resumes++;
    this.speed = speedFor(this.match.format, this.entrants);
    if (this.speed < FULL_SPEED) this.unranked = 'speed';
    this.current = undefined;
  }

  /** Counts these seats' votes to skip the level, which goes once more than half of the people playing it want that. */
  voteToSkip(seats: number[]): void {
    const { stage } = this.match.world;
    for (const seat of seats) this.entrants[seat].skipping = stage;
    const voters = this.entrants.filter(({ member, minded }, index) => member && !minded && this.isUp(index));
    if (voters.filter(({ skipping }) => skipping === stage).length * 2 <= voters.length) return;
    for (const voter of voters) voter.skipping = -1;
    this.apply({ kind: 'skip', seat: seats[0] });
  }

  apply(command: Command): void {
    this.settleForCommand();
    if (this.over) return;
    this.log.commands.push({ tick: this.match.tick, ...command });
    this.match.apply(command);
    this.inputs.timeline.corrections++;
  }

  /** In a crowd, that would go on without most of its players whenever anyone came or went. */
  private settleForCommand(): void {
    if (!this.match.format.crowd) this.settle();
  }

  private step(): void {
    const { breaks } = this;
    const inputs = this.inputs.take();
    // Logged first, so that a tick that throws can be replayed.
    this.log.record(inputs);
    this.match.advance(inputs);
    if (this.breaks !== breaks) this.current = undefined;
  }
}
