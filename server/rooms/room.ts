import { MIDDLE_SKILL } from '../../shared/match/bots.ts';
import type { Game } from '../../shared/match/game.ts';
import type { Ruleset } from '../../shared/match/ruleset.ts';
import { CloseCode } from '../../shared/protocol/close-codes.ts';
import type { Changes } from '../../shared/protocol/requests.ts';
import type { Phase } from '../../shared/protocol/room.ts';
import type { RoomInfo } from '../../shared/protocol/state.ts';
import type { InputQueue } from '../inputs/input-buffer.ts';
import { Refusal } from '../refusal.ts';
import { applyChanges, gameNamed, type RoomConfig, rulesOf } from './config.ts';
import { HostRole } from './host-role.ts';
import type { LiveMatch } from './live-match.ts';
import { isPresent, type Member, Members } from './members.ts';
import { type Generators, type LoadedLevels, newMatch } from './new-match.ts';
import { updatePauses } from './pauses.ts';
import { isFree, Seating } from './seating.ts';
import { Tally } from './tally.ts';
import type { Timeouts } from './timeouts.ts';
import { UPKEEP_EVERY, upkeep } from './upkeep.ts';

/** How many removed people a room keeps out. */
const MAX_BANNED = 200;

/** A room's only ways to the outside. */
export interface RoomDependencies {
  games: readonly Game[];
  timeouts: Timeouts;
  generators: Generators;
  inputsOf(session: string): InputQueue;
  /** Closes a connection that the room has already forgotten. */
  dismiss(session: string, code: number, reason: string): void;
  /** False while the process holds all the matches that it can run smoothly. */
  mayStartMatch(): boolean;
  finished(live: LiveMatch): void;
  /** The match threw, and has ended. */
  failed(live: LiveMatch, error: unknown): void;
}

/** Someone at the door. Keys are hashes. */
export interface JoinRequest {
  session: string;
  key: string;
  formerKeys?: readonly string[];
  name?: string;
  watch?: boolean;
  paced?: boolean;
}

/** How the saving of the last finished match stands. */
export type SaveStatus = Pick<RoomInfo['match'], 'record' | 'replayId' | 'board' | 'rank'>;

/** A lasting link: members, seats and one match after another. It has no sockets and no clock but `tick`. */
export class Room {
  readonly members = new Members();
  readonly seating = new Seating();
  readonly hostRole = new HostRole();
  readonly tally = new Tally();
  banned: string[] = [];
  levels?: LoadedLevels;
  /** The match in play, or the one whose results are up. */
  live?: LiveMatch;
  saveStatus: SaveStatus = { record: '', replayId: '', board: '', rank: 0 };
  matchesBegun = 0;
  /** Ticks until seats change hands after a match. */
  settling = 0;
  /** Everyone is ready, but the server is full. */
  crowdedOut = false;
  emptyFor = 0;
  now = 0;
  /** Grows whenever anything but the world may have changed. */
  revision = 0;

  constructor(
    public config: RoomConfig,
    readonly deps: RoomDependencies,
  ) {}

  get game(): Game {
    return gameNamed(this.deps.games, this.config.game);
  }

  /** The rules of the next match. */
  get ruleset(): Ruleset {
    return this.game.rules[rulesOf(this.game, this.config)];
  }

  /** The match, unless it is over. */
  get inPlay(): LiveMatch | undefined {
    return this.live?.over ? undefined : this.live;
  }

  get phase(): Phase {
    const { live } = this;
    if (!live) return 'lobby';
    if (live.over) return 'results';
    return live.pause ? 'paused' : live.match.world.countdown > 0 ? 'countdown' : 'playing';
  }

  /** Whether more than one connection is being shown the match. */
  get isWatched(): boolean {
    return this.members.connected > 1;
  }

  get expired(): boolean {
    return this.emptyFor >= this.deps.timeouts.emptyRoom;
  }

  join({ session, key, formerKeys = [], name = '', watch = false, paced }: JoinRequest): Member {
    const { members, seating } = this;
    const former = formerKeys.map((each) => members.withKey(each)).find((member) => member && !member.connected);
    const known = members.withKey(key) ?? (watch ? undefined : former);
    if (!known && [key, ...formerKeys].some((each) => this.banned.includes(each))) {
      throw new Refusal('not_allowed', 'The host has removed you from this room.');
    }
    const replaced = known?.session;
    const member = known ?? members.add(key, name, this.now);
    const line = this.tally.of(member.key);
    if (line) line.key = key;
    members.connect(member, key, session);
    member.paced = paced;
    member.activeAt = member.seenAt = this.now;
    if (replaced && replaced !== session)
      this.deps.dismiss(replaced, CloseCode.replaced, 'You joined from another tab.');
    const room = seating.seats.filter(isFree).length > seating.queue.filter((other) => other.connected).length;
    if (!known && !watch && room && !this.config.locked) this.sit(member);
    else if (known) this.review();
    return member;
  }

  /** The connection has gone, but its member may be back. */
  drop(member: Member): void {
    this.members.disconnect(member);
    const seat = this.seating.seatOf(member);
    if (seat) seat.ready = false;
    // A hidden tab keeps its place in the queue for any time, so its wait starts only now.
    else member.seenAt = this.now;
    if (this.seating.holdsPlace(member) || this.hostRole.host === member) this.review();
    else this.members.remove(member);
  }

  /** Gone for good. */
  leave(member: Member): void {
    const mattered = this.seating.holdsPlace(member) || this.hostRole.host === member;
    if (this.hostRole.host === member) this.hostRole.host = undefined;
    this.members.remove(member);
    if (mattered) this.stand(member);
  }

  ban(member: Member): void {
    this.banned = [...this.banned, member.key].slice(-MAX_BANNED);
    this.leave(member);
    this.deps.dismiss(member.session, CloseCode.removed, 'The host has removed you from this room.');
  }

  /** Joins the queue, which leads straight to a seat if one is to be had. */
  sit(member: Member): void {
    if (this.seating.holdsPlace(member)) return;
    this.seating.queue.push(member);
    this.review();
    const seat = this.seating.seatOf(member);
    if (seat) seat.called = false;
  }

  stand(member: Member): void {
    const seat = this.inPlay?.seatOf(member) ?? -1;
    this.seating.stand(member);
    if (seat >= 0) this.withMatch((live) => live.leave(seat));
    this.review();
  }

  configure(changes: Changes): void {
    const before = this.config;
    this.config = applyChanges(before, changes, this.deps.games);
    if (this.config.game !== before.game) this.levels = undefined;
  }

  /** Back to the lobby, with nobody ready for a match that they have not seen. */
  reset({ bots, skill = MIDDLE_SKILL }: Changes = {}): void {
    this.settle();
    this.live = undefined;
    this.seating.arrange(this.config.seats, bots, skill);
    this.review();
  }

  begin(): void {
    const { seating } = this;
    seating.closeGaps();
    const taken = seating.seats.filter((seat) => !isFree(seat));
    this.live = newMatch(this.game, this.config, taken, this.deps.generators, this.levels);
    this.matchesBegun++;
    for (const seat of taken) Object.assign(seat, { called: false, stalled: 0, streak: seat.streak + 1 });
    // Someone who pressed Ready and went off to send the link has a match's full allowance to come back in.
    for (const member of seating.people) member.seenAt = this.now;
    this.revision++;
  }

  /** Does something to the match in play. A throw ends that match, and nothing else. */
  withMatch(action: (live: LiveMatch) => void): void {
    const live = this.inPlay;
    if (!live) return;
    try {
      action(live);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      live.failed = true;
      this.deps.failed(live, error);
    }
    if (live.over) this.finish(live);
  }

  /** Fills free seats, finds a host and starts the match, as far as each is due. Call after any change. */
  review(): void {
    const { seating, deps } = this;
    const { host } = this.hostRole;
    const between = !this.inPlay && this.settling === 0;
    if (between && !this.config.locked) seating.callUp(this.now);
    this.hostRole.review([...seating.people, ...seating.queue], this.now, !this.inPlay, deps.timeouts);
    const ready = seating.seats.every((seat) => seat.ready || seat.bot !== undefined);
    if (host && host !== this.hostRole.host && !host.connected && !seating.holdsPlace(host)) this.members.remove(host);
    const due = between && ready && this.members.connected > 0;
    this.crowdedOut = due && !deps.mayStartMatch();
    if (due && !this.crowdedOut) this.begin();
    this.revision++;
  }

  tick(): void {
    const { seating, deps } = this;
    this.now++;
    this.emptyFor = this.members.connected > 0 ? 0 : this.emptyFor + 1;
    this.withMatch((live) => {
      updatePauses(live, this.now, this.othersWait, deps.timeouts);
      if (!live.pause) live.advance((member) => deps.inputsOf(member.session));
    });
    const live = this.inPlay;
    seating.seats.forEach(({ member }, seat) => {
      if (!member) return;
      if (isPresent(member)) member.seenAt = this.now;
      const heard = live && !live.pause && live.isUp(seat) && live.entrants[seat]?.minded === false;
      // Inputs that have no tick to go to are still acknowledged, so that none is waiting when play begins.
      if (!heard) deps.inputsOf(member.session).clear();
    });
    if (this.settling === 1) this.settle();
    else if (this.settling > 0) this.settling--;
    if (this.now % UPKEEP_EVERY === 0) upkeep(this);
  }

  /** Whether anyone is being kept from a seat. */
  get othersWait(): boolean {
    return !this.config.locked && this.seating.othersWait;
  }

  private finish(live: LiveMatch): void {
    const { result } = live.match;
    const draw = result?.outcome === 'decided' && result.winners.length > 1;
    live.pause = undefined;
    live.entrants.forEach((entrant, seat) => {
      const { member } = entrant;
      entrant.minded = false;
      if (!member || !result || !live.counts) return;
      member.activeAt = this.now;
      this.tally.count(member.key, member.name, result.winners.includes(seat) && !draw);
    });
    this.seating.unready();
    const wait = this.seating.othersWait || this.seating.people.length === 0;
    this.settling = wait ? this.deps.timeouts.results : 0;
    this.revision++;
    if (live.counts) this.deps.finished(live);
  }

  private settle(): void {
    if (this.settling === 0) return;
    this.settling = 0;
    const seats = this.live?.match.result?.winners ?? [];
    const winners = seats.flatMap((seat) => this.live?.entrants[seat].member ?? []);
    if (this.config.locked) return;
    this.seating.rotate(this.config.rotation, winners);
    this.seating.callUp(this.now);
  }
}
