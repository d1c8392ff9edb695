import { FORMATS } from '../../shared/formats/index.ts';
import type { Game } from '../../shared/match/game.ts';
import type { Ruleset } from '../../shared/match/ruleset.ts';
import type { Place } from '../../shared/protocol/people.ts';
import type { Phase } from '../../shared/protocol/room.ts';
import type { RoomInfo } from '../../shared/protocol/state.ts';
import { Refusal } from '../core/refusal.ts';
import type { Member, Members } from '../people/members.ts';
import type { Venue } from '../people/messages.ts';
import { type JoinRequest, type Outbox, People } from '../people/people.ts';
import { isInCharge } from '../people/ranks.ts';
import type { ResultsOutbox } from '../results/saved-results.ts';
import { gameNamed, type RoomConfig, rulesOf } from './config.ts';
import type { Action, Contest, ContestDirector, Director } from './director.ts';
import { HostRole } from './host-role.ts';
import type { LiveMatch } from './live-match.ts';
import { entrantOf, type Generators, type LoadedLevels, newMatch } from './new-match.ts';
import { ScreenWait } from './screen-wait.ts';
import { hasPerson, heldBy, nameOf, queuer, type Seat } from './seat.ts';
import { Seating } from './seating.ts';
import { Tally } from './tally.ts';
import type { Timeouts } from './timeouts.ts';

/** A room's only ways to the outside. */
export interface RoomDependencies extends Outbox, ResultsOutbox {
  games: readonly Game[];
  contests: readonly Contest<Room>[];
  timeouts: Timeouts;
  generators: Generators;
  /** False while the process holds all the matches that it can run smoothly. */
  mayStartMatch(): boolean;
  /** The same for one more player in a crowd's match. */
  mayAddPlayer(): boolean;
  finished(live: LiveMatch): void;
  /** The match threw, and has ended. */
  failed(live: LiveMatch, error: unknown): void;
}

/** How the saving of the last finished match stands. */
export type SaveStatus = Pick<RoomInfo['match'], 'record' | 'replayId' | 'board' | 'rank'>;

/** A lasting link: members, seats and one match after another. It has no sockets, and `tickRoom` is its clock. */
export class Room implements Venue {
  now = 0;
  readonly people: People;
  readonly members: Members;
  /** The sessions of those who watch by the watch code. They are no members. For each, whether it simulates. */
  readonly strangers = new Map<string, boolean>();
  readonly seating = new Seating();
  readonly hostRole: HostRole;
  readonly screenWait: ScreenWait;
  readonly tally = new Tally();
  /** Those who gave up their place. A reload does not seat them again. */
  readonly choseToWatch = new WeakSet<Member>();
  /** The hash of the key that the room was opened with, if any. A big screen opens a room so. */
  organiserKey?: string;
  /** Casual play, and then each contest that has taken over. The last one runs the room. */
  directors: Director[];
  levels?: LoadedLevels;
  /** The match in play, or the one whose results are up. */
  live?: LiveMatch;
  saveStatus: SaveStatus = { record: '', replayId: '', board: '', rank: 0 };
  matchesBegun = 0;
  /** Ticks until seats change hands after a match. */
  settling = 0;
  /** Ticks until a match between bots is stopped, unless someone is watching. */
  unwatchedLeft = 0;
  /** Everyone is ready, but the server is full. */
  crowdedOut = false;
  emptyFor = 0;
  /** Grows whenever anything but the world may have changed. */
  revision = 0;

  constructor(
    public config: RoomConfig,
    readonly deps: RoomDependencies,
    firstDirector: (room: Room) => Director,
  ) {
    this.people = new People(() => this.now, deps);
    this.people.isInCharge = (member) => isInCharge(this, member);
    this.members = this.people.members;
    this.hostRole = new HostRole(this.people, this.seating, deps.timeouts);
    this.screenWait = new ScreenWait(this.members, this.seating, deps.timeouts);
    this.directors = [firstDirector(this)];
  }

  get director(): Director {
    return this.directors[this.directors.length - 1];
  }

  get game(): Game {
    return gameNamed(this.deps.games, this.config.game);
  }

  /** The rules of the next match. */
  get ruleset(): Ruleset {
    return this.game.rules[rulesOf(this.game, this.config)];
  }

  /** Whether its mode is one for a crowd. */
  get isCrowd(): boolean {
    return FORMATS[this.config.mode].crowd === true;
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

  get expired(): boolean {
    return this.emptyFor >= this.deps.timeouts.emptyRoom;
  }

  /** Whether anyone is being kept from a seat. */
  get othersWait(): boolean {
    return !this.config.locked && this.seating.othersWait;
  }

  /** Whether anyone at another device than this member's is. */
  othersWaitFor(member: Member): boolean {
    return !this.config.locked && this.seating.othersWaitFor(member);
  }

  get chatEnabled(): boolean {
    return this.config.chat;
  }

  isHost(member: Member): boolean {
    return this.hostRole.host === member || this.isOwner(member) || this.isOrganiser(member);
  }

  isOwner(member: Member): boolean {
    return this.hostRole.owner === member;
  }

  isOrganiser(member: Member): boolean {
    return this.hostRole.organisers.has(member);
  }

  placeOf(member: Member, slot?: number): Place {
    return this.seating.placeOf(member, slot);
  }

  /** Whether the others are sent anything about this member. Nothing that a mere spectator does needs a review. */
  matters(member: Member): boolean {
    return this.seating.holdsPlace(member) || this.hostRole.claims.includes(member) || this.isOrganiser(member);
  }

  renamed(member: Member, formerKey?: string): void {
    if (this.tally.follow(member, formerKey) || this.matters(member)) this.revision++;
    const { live } = this;
    // People often give their name only once they have a score worth putting it on.
    live?.entrants.forEach((entrant, seat) => {
      const name = nameOf({ member, slot: entrant.slot });
      if ((entrant.member ?? entrant.formerMember) !== member || entrant.name === name) return;
      entrant.name = name;
      this.revision++;
      if (live.over && live.counts) this.deps.amend({ id: live.id, seat, name });
    });
  }

  join(request: JoinRequest): Member {
    const { member, arrived, formerKey } = this.people.admit(request);
    const { organisers } = this.hostRole;
    if (this.organiserKey && request.organiserKey === this.organiserKey) organisers.add(member);
    else organisers.delete(member);
    this.renamed(member, formerKey);
    if (member.program && !this.isCrowd && this.inPlay?.seatsOf(member).length) this.inPlay.unranked ??= 'bots';
    // Opening the link in a new tab is asking to play again.
    if (arrived && formerKey) this.choseToWatch.delete(member);
    const hasPlace = this.director.hasPlaceFor(member);
    if (arrived && !request.watch && !this.choseToWatch.has(member) && hasPlace) this.sit(member);
    else if (this.matters(member)) this.review();
    return member;
  }

  /** The connection has gone, but its member may be back. */
  drop(member: Member): void {
    this.members.disconnect(member);
    for (const seat of this.seating.seatsOf(member)) seat.ready = false;
    if (this.seating.holdsPlace(member) || this.hostRole.host === member) this.review();
    else this.members.remove(member);
  }

  /** They have gone, and nothing is kept for them. */
  leave(member: Member): void {
    const mattered = this.matters(member);
    this.hostRole.release(member);
    this.members.remove(member);
    this.choseToWatch.delete(member);
    if (mattered) this.stand(member);
  }

  /** Joins the queue, which leads straight to a seat if one is to be had. */
  sit(member: Member, slot = 0, owedSeat?: boolean): void {
    if (this.seating.holdsPlace(member, slot)) return;
    this.choseToWatch.delete(member);
    this.seating.queue.push({ ...queuer({ member, slot }), owedSeat });
    this.review();
    for (const seat of this.seating.seats.filter(heldBy(member, slot))) seat.called = false;
  }

  /** Gives up one slot's place, or all of the member's. A match that is given up counts as played. */
  stand(member: Member, slot?: number): void {
    const { seats } = this.seating;
    const given = seats.filter(hasPerson).filter(heldBy(member, slot));
    this.seating.stand(member, slot);
    const live = this.inPlay;
    const leaving = given.map((seat) => seats.indexOf(seat));
    if (leaving.length > 0) this.withMatch(() => live?.leave(leaving, this.people.bans.has(member.key)));
    // Those who keep their score are counted with the rest, when the match ends.
    for (const seat of given) if (live?.counts && live.gaveUp(seats.indexOf(seat))) this.tally.count(seat, false);
    this.review();
  }

  /** `director` runs the room from now until it is released. */
  direct(director: ContestDirector): void {
    this.directors.push(director);
  }

  /** Gives the room back to whichever ran it before. */
  release(director: Director): void {
    this.directors = this.directors.filter((other) => other !== director);
  }

  mustAllow(action: Action): void {
    const cause = this.director.forbidden?.[action];
    if (cause) throw new Refusal(...cause);
  }

  /** A director's choice of the next match, and of who plays it. */
  setUp(config: RoomConfig, seats: Seat[]): void {
    this.config = { ...config, seats: Math.max(seats.length, FORMATS[config.mode].crowd ? config.seats : 0) };
    this.seating.seats = seats;
  }

  /** Fills a seat of a crowd, in its match too if one is in play. `index` is a free seat's, or the next after the last. */
  dropIn(index: number, seat: Seat): void {
    this.seating.seats[index] = seat;
    this.withMatch((live) => live.join(index, entrantOf(seat, index), seat.team));
    this.revision++;
  }

  /** Puts the last match away, with nobody ready for one that they have not seen. */
  clearResults(): void {
    this.live = undefined;
    this.settling = 0;
    this.seating.unready();
  }

  begin(): void {
    const { seating } = this;
    const taken = seating.beginMatch();
    if (this.isCrowd) seating.seats = taken;
    this.live = newMatch(this.game, this.config, taken, this.deps.generators, this.levels);
    this.live.hasLongPauses = seating.people.length === 1 && !this.othersWait;
    this.matchesBegun++;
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

  /** Lets the director fill the seats, finds a host and starts the match, as far as each is due. Call after any change. */
  review(ticksPassed = 0): void {
    this.revision++;
    const ready = this.director.review(ticksPassed);
    if (!this.director.hostless) this.hostRole.review(!this.inPlay, ticksPassed);
    const due = ready && this.members.connected > 0 && !this.screenWait.isWaiting;
    this.crowdedOut = due && !this.deps.mayStartMatch();
    if (due && !this.crowdedOut) this.begin();
  }

  private finish(live: LiveMatch): void {
    live.pause = undefined;
    for (const entrant of live.entrants) {
      entrant.minded = false;
      if (live.counts) entrant.member?.presence.markActive();
    }
    this.seating.endMatch(live);
    this.tally.countMatch(live);
    this.revision++;
    if (live.counts) this.deps.finished(live);
    this.director.matchFinished?.(live);
  }
}
