import { sum } from '../../../shared/core/maths.ts';
import { TICK_RATE } from '../../../shared/core/units.ts';
import type { CupInfo, CupStage } from '../../../shared/protocol/cup.ts';
import type { PartyResults } from '../../../shared/protocol/party.ts';
import { MIN_CUP_PLAYERS, mostCupPlayers } from '../../../shared/standings/cup-programme.ts';
import { pointsAgainstPar } from '../../../shared/standings/par.ts';
import { type StandingsRow, standingsOf } from '../../../shared/standings/standings.ts';
import type { Member } from '../../people/members.ts';
import { followNames, savedRowsOf } from '../../results/saved-results.ts';
import { gameNamed } from '../../rooms/config.ts';
import type { Director, Forbidden } from '../../rooms/director.ts';
import type { LiveMatch } from '../../rooms/live-match.ts';
import { tellQueued } from '../../rooms/notices.ts';
import type { Room } from '../../rooms/room.ts';
import { heldBy, isFree, nameOf, type Queuer } from '../../rooms/seat.ts';
import { type CupPlayer, endingOf, newPlayer, playerInfoOf, pointsIn, replaysOf } from './players.ts';
import { type CupProgress, chosenGames, isCoop, nextConfig, parOf, suits, tieBreakGame } from './progress.ts';
import { type CupData, type SavedCup, savedCupOf } from './saved-cup.ts';
import { type RoomBefore, restoreRoom, seatPlayers } from './seats.ts';

/** A few of a room's ordinary matches, for the same players, with points by place, or in co-op against a par. */
export class Cup implements Director {
  readonly forbidden: Forbidden = { change: ['waitForCup'] };
  readonly players: CupPlayer[];
  readonly before: RoomBefore;
  readonly progress: CupProgress;
  /** The id of its results, once they are in the database. */
  private savedId?: string;
  /** Ticks for which the clock of this stage has run. */
  private waited = 0;
  private shownAt = 0;
  private readonly toldToWait = new WeakSet<Queuer>();

  constructor(
    private readonly room: Room,
    { players, before, progress }: CupData,
  ) {
    [this.players, this.before, this.progress] = [players, before, progress];
    // Results go in the same transaction as the first snapshot that names them.
    this.savedId = progress.resultsId;
  }

  get members(): Member[] {
    return this.players.flatMap(({ person }) => person?.member ?? []);
  }

  get info(): { cup: CupInfo } {
    const { games, played, tieBreak, rounds = [] } = this.progress;
    const coop = isCoop(this.progress);
    const cup = {
      ...{ stage: this.stage, games, played, tieBreak, open: this.open, resultsId: this.savedId ?? '' },
      ...{ coop, rounds, par: coop ? parOf(this.room) : 0 },
      turnSeconds: (this.room.config.duration ?? 0) / TICK_RATE,
      secondsLeft: Math.max(0, Math.ceil((this.timeLeft ?? 0) / TICK_RATE)),
      players: this.standings.map((row) => playerInfoOf(row, this.players.indexOf(row.entrant))),
    };
    return { cup };
  }

  get stage(): CupStage {
    if (this.room.live) return this.room.inPlay ? 'match' : 'results';
    return this.progress.resultsId ? 'podium' : 'standings';
  }

  /** Without anyone whom the host has removed, perhaps for their name, and in the end anyone who never played. */
  get standings(): StandingsRow<CupPlayer>[] {
    const { resultsId, played } = this.progress;
    const entrants = this.players.filter(({ removed, results }) => !removed && (!resultsId || results.some(Boolean)));
    // A cup has too few matches to drop the worst.
    return standingsOf(entrants, { heats: played, dropsWorst: false });
  }

  /** Whether a newcomer who queued now would play its next match. */
  get open(): boolean {
    const { room, progress, players } = this;
    const matchesToCome = chosenGames(progress).length - progress.played - (room.inPlay ? 1 : 0);
    if (!progress.takesQueue || progress.resultsId || room.config.locked || matchesToCome <= 0) return false;
    const coop = isCoop(progress);
    const fits = (id: string): boolean => suits(gameNamed(room.deps.games, id), players.length + 1, coop);
    return players.length < mostCupPlayers(coop) && progress.games.every(fits);
  }

  /** Ticks until it moves on by itself, or undefined while nobody is kept waiting. */
  get timeLeft(): number | undefined {
    const { stage, room } = this;
    const { cupResults, cupPodium, readyWhenSeated } = room.deps.timeouts;
    if (stage === 'results') return cupResults - this.waited;
    if (stage === 'podium') return room.othersWait ? cupPodium - this.waited : undefined;
    const { people } = room.seating;
    const ready = people.filter((member) => room.seating.seatsOf(member).every((seat) => seat.ready));
    const hurried = room.othersWait || this.lacksPlayers || ready.length * 2 >= people.length;
    return stage === 'standings' && hurried ? readyWhenSeated - this.waited : undefined;
  }

  /** A newcomer queues, and so does a player who is back, even while the seats are locked. */
  hasPlaceFor(member: Member): boolean {
    return !this.room.config.locked || this.players.some(({ person }) => person?.member === member);
  }

  review(ticks: number): boolean {
    const { room } = this;
    this.admitFromQueue();
    if (!room.live) this.prepareMatch();
    this.followPeople();
    this.tellQueue();
    // After a restart, nobody loses time before they are back.
    if (this.timeLeft === undefined) this.waited = 0;
    else if (room.members.connected > 0) this.waited += ticks;
    const timeIsUp = (this.timeLeft ?? 1) <= 0;
    // A button that is pressed during the drum roll must not take the winner's moment away.
    if (this.stage === 'podium' && room.now - this.shownAt < room.deps.timeouts.cupResults) room.seating.unready();
    const allReady = !this.lacksPlayers && room.seating.seats.every(({ ready, member }) => ready || !member);
    if (this.stage === 'standings' && !this.lacksPlayers) return allReady || timeIsUp;
    if (this.stage === 'podium' && allReady && !room.othersWait) this.playAgain();
    else if (timeIsUp && this.stage === 'results') this.showStandings();
    else if (timeIsUp && this.stage === 'podium') this.close();
    else if (timeIsUp) this.end();
    return false;
  }

  matchFinished(live: LiveMatch): void {
    const { room, progress, players } = this;
    // It was cut short by the cup's end, and earns no points.
    if (live.cancelled) return;
    this.waited = 0;
    if (live.counts) {
      const { scores } = live.match;
      const round = { score: sum(scores), par: parOf(room) };
      progress.rounds?.push(round);
      const points = isCoop(progress) ? scores.map(() => pointsAgainstPar(round)) : pointsIn(live);
      for (const { seat, results } of players)
        results.push(
          seat < 0 ? null : { score: scores[seat], points: points[seat], replayId: live.id, ...endingOf(live, seat) },
        );
      progress.played++;
      // Someone who was removed during the match is in its replay under their own name.
      for (const player of players)
        if (player.seat >= 0 && live.entrants[player.seat].name !== player.savedName) player.savedName = undefined;
    }
    this.followPeople();
    // A game that threw would throw again. One that was given up in its countdown is simply played next.
    const breakingTie = progress.tieBreak;
    if (live.failed && progress.games.length > 1) {
      progress.games.splice(progress.played, 1);
      progress.tieBreak = false;
    }
    if (progress.played < progress.games.length) return;
    const leaders = this.standings.filter(({ place, entrant }) => place === 1 && entrant.seat >= 0);
    const isTied = !isCoop(progress) && leaders.length > 1 && leaders.some(({ entrant }) => entrant.person);
    if (!isTied || breakingTie) this.decide();
    else Object.assign(progress, { tieBreak: true, games: [...progress.games, tieBreakGame(room, progress.games)] });
  }

  resultsSaved(id: string): void {
    if (id === this.progress.resultsId) this.savedId = id;
  }

  save(): SavedCup {
    return savedCupOf(this);
  }

  /** Takes the room, from the cup before it if there is one. */
  takeOver(): void {
    const last = cupOf(this.room);
    if (last) this.room.release(last);
    this.room.direct(this);
    this.showStandings();
  }

  /** Goes to the podium with the matches that were finished, or without any closes. */
  end(): void {
    const { room, progress } = this;
    this.followPeople();
    // A tie-break that is not played decides nothing.
    if (progress.tieBreak && !progress.resultsId)
      Object.assign(progress, { games: chosenGames(progress), tieBreak: false });
    if (progress.played > 0 && !progress.resultsId) this.decide();
    room.withMatch((live) => live.cancel());
    if (progress.resultsId) this.showStandings();
    else this.close();
  }

  /** Gives the room back. */
  close(): void {
    this.followPeople();
    this.room.release(this);
    restoreRoom(this.room, this.before, this.progress.played > 0);
  }

  private showStandings(): void {
    this.waited = 0;
    this.shownAt = this.room.now;
    this.room.clearResults();
    this.prepareMatch();
  }

  private get lacksPlayers(): boolean {
    const { seats, people } = this.room.seating;
    return people.length === 0 || seats.filter((seat) => !isFree(seat)).length < MIN_CUP_PLAYERS;
  }

  /** Seats whoever is here, and sets the room to the next game. */
  private prepareMatch(): void {
    const { room } = this;
    const seats = seatPlayers(this.players, room.seating);
    room.setUp(nextConfig(room, this.progress, seats.length, this.before.config.settings.difficulty), seats);
  }

  private decide(): void {
    const { room, progress } = this;
    const { generators } = room.deps;
    progress.resultsId = generators.matchId();
    const results: PartyResults = {
      ...{ kind: 'cup', playedAt: generators.now().toISOString(), teams: [], finalists: 0, finalReplayId: null },
      heats: progress.games.slice(0, progress.played).map((game, index) => ({
        game,
        ...(progress.tieBreak && index === progress.games.length - 1 && { tieBreak: true as const }),
      })),
      rounds: progress.rounds,
      standings: this.savedRows,
    };
    room.deps.saveResults({ id: progress.resultsId, results });
  }

  private get savedRows(): PartyResults['standings'] {
    return savedRowsOf(this.standings, (player) => this.players.indexOf(player));
  }

  /** The same games from nothing, for those who are still here. */
  private playAgain(): void {
    const { room, progress } = this;
    const fresh = {
      games: chosenGames(progress),
      played: 0,
      tieBreak: false,
      takesQueue: progress.takesQueue,
      rounds: progress.rounds && [],
    };
    const players = this.players.flatMap((player) => (player.seat < 0 ? [] : { ...player, results: [] }));
    new Cup(room, { players, before: this.before, progress: fresh }).takeOver();
  }

  /** People often give their name only once they see it on the podium, so what is saved follows every change. */
  private followPeople(): void {
    const { room, players } = this;
    for (const player of players) {
      const { person } = player;
      if (!person) continue;
      const { key, program } = person.member;
      Object.assign(player, { name: nameOf(person), removed: room.people.bans.has(key), program });
      player.handicap = room.seating.seats.find(heldBy(person.member, person.slot))?.handicap ?? player.handicap;
    }
    const formerNames = followNames(players, (player) => replaysOf(player, players), room.deps);
    const { resultsId: id } = this.progress;
    if (formerNames && id) room.deps.amend({ id, standings: this.savedRows, teams: [], finalists: 0, formerNames });
  }

  /** Those in the queue who are not in the cup. */
  private get outsiders(): Queuer[] {
    const plays = ({ member, slot }: Queuer): boolean =>
      this.players.some(({ person }) => person?.member === member && person.slot === slot);
    return this.room.seating.queue.filter((place) => !plays(place));
  }

  private admitFromQueue(): void {
    for (const { member, slot } of this.outsiders)
      if (member.connected && this.open)
        this.players.push(newPlayer({ person: { member, slot } }, this.progress.played));
  }

  /** Not those who are offline, as the cup may be over when they are back. */
  private tellQueue(): void {
    for (const place of this.outsiders.filter((each) => each.member.connected && !this.toldToWait.has(each))) {
      this.toldToWait.add(place);
      tellQueued(this.room, place, 'cupIsOn');
    }
  }
}

export const cupOf = ({ director }: Room): Cup | undefined => (director instanceof Cup ? director : undefined);
