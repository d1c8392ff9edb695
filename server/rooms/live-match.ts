import { aimedWithin } from '../../shared/core/input.ts';
import { lanesOf } from '../../shared/formats/index.ts';
import { MIDDLE_SKILL, WEAKEST_SKILL } from '../../shared/match/bots.ts';
import type { Skill } from '../../shared/match/game.ts';
import { InputCollector } from '../../shared/match/input-collector.ts';
import type { Command, Match } from '../../shared/match/match.ts';
import { isStopped, Outcome } from '../../shared/match/outcome.ts';
import { stepsOf } from '../../shared/match/world.ts';
import type { InputBatch } from '../../shared/protocol/pacing.ts';
import type { Unranked } from '../../shared/protocol/room.ts';
import { Log } from '../../shared/replay/log.ts';
import { InputBuffer, type InputQueue } from '../inputs/input-buffer.ts';
import { PacedInputs } from '../inputs/paced-inputs.ts';
import type { Member } from '../people/members.ts';

/** Whoever began the match in a seat. */
export interface Entrant {
  name: string;
  /** Undefined for a bot, and for someone who has left. */
  member?: Member;
  /** Whoever has left. The score is still theirs. */
  formerMember?: Member;
  /** Which of the member's players they are. */
  slot: number;
  bot?: Skill;
  /** A bot is playing in this person's place. */
  minded: boolean;
  pauses: number;
  /** The stage that they would like to skip, or −1. */
  skipping: number;
}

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
  /** One for each member who is being listened to. */
  readonly inputBuffers = new Map<Member, InputBuffer>();
  /** Set while the live world waits for its player's inputs. */
  paced?: PacedInputs;
  /** It was stopped before its end, so nobody won or lost it. */
  cancelled = false;
  private readonly collector: InputCollector;
  private resumes = 0;

  constructor(
    readonly id: string,
    readonly match: Match,
    readonly entrants: Entrant[],
    readonly log = new Log(lanesOf(match.setup)),
  ) {
    this.collector = new InputCollector(match);
  }

  get over(): boolean {
    return this.failed || this.match.result !== undefined;
  }

  /** Whether it is worth saving: it did not throw, and was not given up during its first countdown. */
  get counts(): boolean {
    return !this.failed && this.match.tick > this.match.timings.countdown;
  }

  /** Whether several share first place in a contest. */
  get drawn(): boolean {
    return this.match.result?.outcome === 'decided' && this.match.winners.length > 1;
  }

  /** Grows with every turn and every resumption. */
  get breaks(): number {
    return this.resumes + this.match.turn.number;
  }

  seatsOf(member: Member): number[] {
    return this.entrants.flatMap((entrant, seat) => (entrant.member === member ? seat : []));
  }

  /** Whether the live world takes this member's inputs just now. */
  listensTo(member: Member): boolean {
    const isHeard = (entrant: Entrant, seat: number): boolean =>
      entrant.member === member && !entrant.minded && this.isUp(seat);
    return !this.pause && this.entrants.some(isHeard);
  }

  /** Whether it has several people in it, and all at one device. */
  get isLocal(): boolean {
    const members = this.entrants.flatMap(({ member }) => member ?? []);
    return members.length > 1 && members.every((member) => member === members[0]);
  }

  /** Whether this seat is in the live world: always, but in `turns` only when up. */
  isUp(seat: number): boolean {
    return this.match.activeSeats.includes(seat);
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

  /** One tick of the clock. A paced world takes a step only if it has the input, or can wait no longer. */
  advance(queueOf: (member: Member) => InputQueue): void {
    const { entrants, match } = this;
    const { member, minded } = entrants[match.turn.seat];
    if (match.format.worldPerSeat && member?.paced && !minded) {
      this.paced ??= new PacedInputs(stepsOf(match.world), match.simulation.config.field.width);
      this.paced.behind++;
      this.catchUp(1);
      return;
    }
    this.paced = undefined;
    const sent: number[] = [];
    for (const seat of match.activeSeats) {
      const { member, minded } = entrants[seat];
      if (member && minded) this.inputBuffers.delete(member);
      else if (member && sent[seat] === undefined) this.takeInputs(member, queueOf(member), sent);
      if (minded && match.world.countdown === 0) this.unranked ??= 'stand-in';
    }
    const inputs = this.collector.inputs(
      (seat) => this.botAt(seat),
      (seat) => sent[seat] ?? 0,
    );
    this.step(inputs);
  }

  /** Steps a paced world through the inputs that are waiting, up to the clock. */
  catchUp(maxSteps = Infinity): void {
    for (let steps = 0; steps < maxSteps && this.paced?.ready && !this.over; steps++) this.step([this.paced.take()]);
  }

  /** Takes a batch from whoever the live world is waiting for. Anyone else's is out of date, and is ignored. */
  receive(member: Member, { step, inputs }: InputBatch): void {
    if (this.entrants[this.match.turn.seat].member === member) this.paced?.receive(step, inputs);
  }

  cancel(): void {
    this.cancelled = true;
    this.apply({ kind: 'abort', seat: 0 });
  }

  /** The players at one device leave together. One who has had their last turn can still win, unless `removed`. */
  leave(seats: number[], removed: boolean): void {
    this.catchUp();
    for (const entrant of seats.map((seat) => this.entrants[seat]))
      Object.assign(entrant, {
        member: undefined,
        formerMember: entrant.member ?? entrant.formerMember,
        minded: false,
      });
    for (const seat of seats) if (removed || !this.hasFinished(seat)) this.apply({ kind: 'leave', seat });
    // Bots do not play on in an empty match while a queue waits.
    if (this.entrants.every(({ member }) => !member)) this.apply({ kind: 'abort', seat: seats[0] });
  }

  resume(): void {
    this.pause = undefined;
    this.resumes++;
    this.forgetInputs();
    this.apply({ kind: 'resume', seat: 0 });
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
    // The player has already seen the inputs that are waiting take effect.
    this.catchUp();
    if (this.over) return;
    this.log.commands.push({ tick: this.match.tick, ...command });
    this.match.apply(command);
    if (this.paced) this.paced.corrections++;
  }

  /** Reads one tick's frame from a connection, into `sent` at its own seats and no others. */
  private takeInputs(member: Member, queue: InputQueue, sent: number[]): void {
    const { entrants, inputBuffers } = this;
    const buffer =
      inputBuffers.get(member) ??
      new InputBuffer(Math.max(...this.seatsOf(member).map((seat) => entrants[seat].slot)) + 1);
    inputBuffers.set(member, buffer);
    const inputs = member.pad ? buffer.takeNewest(queue) : buffer.take(queue);
    const { width } = this.match.simulation.config.field;
    entrants.forEach((entrant, seat) => {
      if (entrant.member === member) sent[seat] = aimedWithin(inputs[entrant.slot], width);
    });
  }

  /** The skill of the bot that plays this seat on this tick, if one does. */
  private botAt(seat: number): Skill | undefined {
    const { bot, member, minded } = this.entrants[seat];
    if (minded) return MIDDLE_SKILL;
    // A paced client or a pad sends inputs all the time, so its silence is a stall. Another may only be standing still.
    const stalled = (member?.paced || member?.pad) && this.inputBuffers.get(member)?.stalled;
    const { game, format } = this.match;
    // The weakest, so that stalling on purpose does not pay.
    return stalled && game.coversStalls && format.table !== 'best' ? WEAKEST_SKILL : bot;
  }

  private step(inputs: readonly number[]): void {
    const { breaks } = this;
    // Logged first, so that a tick that throws can be replayed.
    this.log.record(inputs);
    this.match.advance(inputs);
    if (this.breaks !== breaks) this.forgetInputs();
  }

  private forgetInputs(): void {
    this.inputBuffers.clear();
    this.paced = undefined;
  }
}
