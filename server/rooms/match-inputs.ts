import { TICKS_PER_PATCH } from '../../shared/core/units.ts';
import { MIDDLE_SKILL, WEAKEST_SKILL } from '../../shared/match/bots.ts';
import type { Skill } from '../../shared/match/game.ts';
import type { InputCollector } from '../../shared/match/input-collector.ts';
import type { Match } from '../../shared/match/match.ts';
import { stepsOf } from '../../shared/match/world.ts';
import { type InputFrame, packedAt } from '../../shared/protocol/inputs.ts';
import { BATCH_TICKS, type InputBatch } from '../../shared/protocol/pacing.ts';
import type { Lane } from '../inputs/lane.ts';
import { Timeline } from '../inputs/timeline.ts';
import type { Member } from '../people/members.ts';
import type { Entrant } from './entrant.ts';

/** A bot moves only as the world steps, and a pad's screen is kept close to the truth, so they need shorter batches. */
const SHORT_BATCH_TICKS = 4;

/** Connects the people and bots of a live world to its timeline, for one stretch of play. */
export class MatchInputs {
  readonly timeline: Timeline;
  readonly amongRivals: boolean;
  /** The longest that a client should keep its inputs before it sends them. */
  batch = BATCH_TICKS;
  /** Whether anyone plays from the state alone, which must then be up to date. */
  playedFromState = false;
  /** By player. */
  private readonly entrants: readonly Entrant[];
  /** The connection that each lane's inputs come from. */
  private readonly sessions: (string | undefined)[] = [];

  constructor(
    private readonly match: Match,
    entrants: readonly Entrant[],
    private readonly collector: InputCollector,
  ) {
    const { scoring, crowd, worldPerSeat } = match.format;
    // A crowd's window is too short for holding inputs back to pay.
    this.amongRivals = match.simulation.config.players > 1 && scoring === 'contest' && !crowd;
    this.timeline = new Timeline(match.simulation, stepsOf(match.world), this.amongRivals);
    this.entrants = worldPerSeat ? match.activeSeats.map((seat) => entrants[seat]) : entrants;
    this.review();
  }

  /** Whether anyone is steering with a pad. */
  get hasPads(): boolean {
    return this.entrants.some(({ member }) => member?.pad);
  }

  /** How far the world can fall behind the clock, with the players that it has. */
  get window(): number {
    return this.entrants.some(({ member }) => member?.paced) ? this.timeline.window : 0;
  }

  /** The players that a member steers just now. */
  playersOf(member: Member): number[] {
    const players: number[] = [];
    this.entrants.forEach((entrant, player) => {
      if (entrant.member === member && !entrant.minded) players.push(player);
    });
    return players;
  }

  /** Follows who is there: whom the world waits for, and for how long. Call once a tick. */
  review(): void {
    const { timeline, entrants, sessions } = this;
    const { crowd } = this.match.format;
    let [fromState, short] = [false, false];
    timeline.widen(entrants.length);
    for (let player = 0; player < entrants.length; player++) {
      const { member, minded, bot } = entrants[player];
      const lane = timeline.lanes[player];
      const session = minded ? undefined : member?.session;
      if (session !== sessions[player] || (crowd && !member?.connected)) lane.release();
      sessions[player] = session;
      if (!member || minded) short ||= minded || bot !== undefined;
      else if (member.pad) short = true;
      else if (!member.paced || lane.source === 'frames') {
        fromState = true;
        if (crowd && member.connected) lane.source = 'state';
      } else if (!timeline.isShared) lane.awaited = true;
      else if (!member.present || this.staysBehind(lane)) lane.awaited = false;
    }
    // Nobody changes a crowd's pace.
    if (crowd) return;
    this.playedFromState = fromState;
    // A pad's screen is open to all, so it could not both keep up with a pad and hide that from a rival who holds back.
    timeline.window = fromState || (this.amongRivals && this.hasPads) ? 0 : timeline.widestWindow;
    this.batch = timeline.window === 0 ? TICKS_PER_PATCH : short ? SHORT_BATCH_TICKS : BATCH_TICKS;
  }

  /** Throws a Refusal. A batch from someone who is not steering is out of date, and is ignored. */
  receive(member: Member, batch: InputBatch): void {
    const players = this.playersOf(member);
    if (!member.paced || players.length === 0) return;
    this.review();
    this.timeline.receive(players, batch);
  }

  /** A frame counts only for its own connection's seats, and only until that connection sends batches. */
  receiveFrame(member: Member, frame: InputFrame): void {
    const { timeline } = this;
    if (member.paced && !timeline.isShared) return;
    for (const player of this.playersOf(member)) {
      if (timeline.lanes[player].source === 'batches') continue;
      this.sessions[player] = member.session;
      timeline.stamp(player, packedAt(frame, this.entrants[player].slot));
    }
  }

  /** The inputs for the world's next step. */
  take(): number[] {
    return this.timeline.take(this.collector.botInputs(this.botAt));
  }

  /** A stall ends. A rival who is late without end could see the others, while never being seen where they really are. */
  private staysBehind({ onTimeAt }: Lane): boolean {
    return this.amongRivals && this.timeline.clock - onTimeAt > this.timeline.widestWindow;
  }

  /** The skill of the bot that plays for this player on the next step, if one does. */
  private readonly botAt = (player: number): Skill | undefined => {
    const { bot, member, minded } = this.entrants[player];
    if (minded) return MIDDLE_SKILL;
    const { game, format } = this.match;
    if (!game.coversStalls || format.table === 'best' || format.crowd) return bot;
    const { lanes, step } = this.timeline;
    // A paced client or a pad sends inputs all the time, so its silence is a stall. Another may only be standing still.
    const stalled = (member?.paced || member?.pad) && lanes[player].isSilent(step);
    // The weakest, so that stalling on purpose does not pay.
    return stalled ? WEAKEST_SKILL : bot;
  };
}
