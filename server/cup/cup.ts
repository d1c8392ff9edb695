import { FORMATS } from '../../shared/formats/index.ts';
import { type Game, latestRules } from '../../shared/match/game.ts';
import { modesOf } from '../../shared/match/modes.ts';
import { defaultSettings, type Ruleset } from '../../shared/match/ruleset.ts';
import type { CupStage } from '../../shared/protocol/cup.ts';
import type { PartyResults } from '../../shared/protocol/party.ts';
import { CUP_LENGTH, type CupProgramme, MIN_CUP_PLAYERS, programmeFor } from '../../shared/standings/cup-programme.ts';
import type { Member } from '../people/members.ts';
import { gameNamed, switchesOf } from '../rooms/config.ts';
import type { LiveMatch } from '../rooms/live-match.ts';
import { NOTICES } from '../rooms/notices.ts';
import type { Room } from '../rooms/room.ts';
import { isFree, nameOf, type Queuer } from '../rooms/seat.ts';
import type { Series } from '../rooms/series.ts';
import { type CupPlayer, type CupRow, pointsIn, standingsOf } from './players.ts';
import { type RoomBefore, restoreRoom, seatPlayers } from './seats.ts';

export const latestRuleset = (game: Game): Ruleset => game.rules[latestRules(game)];

/** All that a cup keeps beside its players. Plain JSON. */
export interface CupProgress {
  /** A game for each match. */
  games: string[];
  played: number;
  /** The last game was added because first place was tied. */
  tieBreak: boolean;
  /** Set once it is decided. */
  resultsId?: string;
}

/** A few of a room's ordinary matches, for the same players, with points by place. */
export class Cup implements Series {
  /** The id of its results, once they are in the database. */
  savedId?: string;
  /** Ticks for which the clock of this stage has run. */
  private waited = 0;
  /** The match and the number of seats that the room has been set up for. */
  private prepared = '';
  private shownAt = 0;
  private readonly toldToWait = new WeakSet<Queuer>();

  constructor(
    private readonly room: Room,
    readonly players: CupPlayer[],
    readonly before: RoomBefore,
    readonly progress: CupProgress,
  ) {}

  get stage(): CupStage {
    if (this.room.live) return this.room.inPlay ? 'match' : 'results';
    return this.progress.resultsId ? 'podium' : 'standings';
  }

  /** Without anyone whom the host has removed, perhaps for their name. */
  get standings(): CupRow[] {
    const { bans } = this.room.people;
    return standingsOf(this.players.filter(({ person }) => !person || !bans.has(person.member.key)));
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

  /** A newcomer queues for the end, and a player who is back for the next match. */
  keepsPlaceFor(member: Member): boolean {
    return !this.room.config.locked || this.players.some(({ person }) => person?.member === member);
  }

  review(ticks: number): boolean {
    const { room } = this;
    this.followNames();
    if (!room.live) this.prepareMatch();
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
    const { progress, players } = this;
    this.waited = 0;
    // Nobody changes seats after it.
    this.room.settling = 0;
    // A game that threw would throw again. One that was given up in its countdown is simply played next.
    if (live.failed && progress.games.length > 1) progress.games.splice(progress.played, 1);
    if (live.counts) {
      const [points, { scores }] = [pointsIn(live.match), live.match];
      for (const { seat, results } of players)
        results.push(seat < 0 ? null : { score: scores[seat], points: points[seat], replayId: live.id });
      progress.played++;
    }
    if (progress.played < progress.games.length) return;
    const leaders = this.standings.filter(({ place, player }) => place === 1 && player.seat >= 0);
    if (leaders.length < 2 || progress.tieBreak) this.decide();
    else Object.assign(progress, { tieBreak: true, games: [...progress.games, this.quickestGame] });
  }

  /** Goes to the podium with the matches that were finished, or without any closes. */
  end(): void {
    const { room, progress } = this;
    if (progress.played > 0 && !progress.resultsId) this.decide();
    // Without the cup, so that the match earns no points.
    room.series = undefined;
    room.withMatch((live) => live.apply({ kind: 'abort', seat: 0 }));
    room.series = this;
    if (progress.resultsId) this.showStandings();
    else this.close();
  }

  /** Gives the room back. */
  close(): void {
    this.room.series = undefined;
    restoreRoom(this.room, this.before, this.progress.played > 0);
  }

  /** Puts the last match away, with nobody ready for one that they have not seen. */
  showStandings(): void {
    const { room } = this;
    this.waited = 0;
    this.shownAt = room.now;
    Object.assign(room, { live: undefined, settling: 0 });
    room.seating.unready();
    this.prepareMatch();
  }

  private get lacksPlayers(): boolean {
    const { seats, people } = this.room.seating;
    return people.length === 0 || seats.filter((seat) => !isFree(seat)).length < MIN_CUP_PLAYERS;
  }

  private get programme(): CupProgramme {
    const { games, tieBreak } = this.progress;
    const modesIn = (id: string) => modesOf(latestRuleset(gameNamed(this.room.deps.games, id)));
    const planFor = (ids: string[]): CupProgramme => programmeFor(ids.map(modesIn), this.room.seating.seats.length);
    // A tie-break comes on top of the time allowed, and so has turns as long as the others'.
    return { ...planFor(games), turn: planFor(tieBreak ? games.slice(0, -1) : games).turn };
  }

  /** The last that everyone plays at once, if there is one. */
  private get quickestGame(): string {
    const { modes } = this.programme;
    const { games } = this.progress;
    return games.findLast((_id, index) => !FORMATS[modes[index]].worldPerSeat) ?? games[0];
  }

  /** Seats whoever is here, and sets the room to the next game, in a mode for that many. */
  private prepareMatch(): void {
    const { room, progress } = this;
    seatPlayers(this.players, room.seating);
    const index = Math.min(progress.played, progress.games.length - 1);
    const game = gameNamed(room.deps.games, progress.games[index]);
    const seats = room.seating.seats.length;
    if (this.prepared === `${index} ${game.id} ${seats}`) return;
    this.prepared = `${index} ${game.id} ${seats}`;
    const { modes, turn = Infinity } = this.programme;
    const [mode, ruleset] = [modes[index], latestRuleset(game)];
    const settings = { ...defaultSettings(ruleset), length: CUP_LENGTH };
    const { difficulty } = this.before.config.settings;
    if (ruleset.settings.difficulty.choices.includes(difficulty)) settings.difficulty = difficulty;
    const duration = FORMATS[mode].worldPerSeat && turn < ruleset.timings.turn ? turn : undefined;
    const match = { game: game.id, mode, seats, settings, duration, builtInLevels: true, daily: false };
    room.config = { ...match, ...switchesOf(room.config) };
  }

  private decide(): void {
    const { room, progress, standings } = this;
    const { generators } = room.deps;
    const results: PartyResults = {
      ...{ kind: 'cup', playedAt: generators.now().toISOString(), finalists: 0, finalReplayId: null },
      heats: progress.games.slice(0, progress.played).map((game) => ({ game })),
      standings: standings.map(({ player: { name, person, results }, place, points }) => {
        return { place, name, bot: !person, points, heats: [...results] };
      }),
    };
    for (const [row, { player }] of standings.entries()) player.saved = { row, name: player.name };
    progress.resultsId = generators.matchId();
    room.deps.cupDecided({ id: progress.resultsId, results });
  }

  /** The same games from nothing, for those who are still here. */
  private playAgain(): void {
    const { room, progress } = this;
    const games = progress.tieBreak ? progress.games.slice(0, -1) : progress.games;
    const players = this.players.flatMap((player) =>
      player.seat < 0 ? [] : { ...player, results: [], saved: undefined },
    );
    const cup = new Cup(room, players, this.before, { games, played: 0, tieBreak: false });
    room.series = cup;
    cup.showStandings();
  }

  /** People often give their name only once they see it on the podium, so the saved results follow too. */
  private followNames(): void {
    const { resultsId: id } = this.progress;
    for (const player of this.players) {
      const { person, saved } = player;
      if (!person) continue;
      player.name = nameOf(person);
      if (!id || !saved || saved.name === player.name) continue;
      saved.name = player.name;
      this.room.deps.renamedInCup({ id, ...saved });
    }
  }

  private tellQueue(): void {
    const { room, toldToWait } = this;
    for (const place of room.seating.queue.filter((each) => !toldToWait.has(each))) {
      toldToWait.add(place);
      const plays = this.players.some(({ person }) => person?.member === place.member && person.slot === place.slot);
      if (!plays) room.tellQueued(place, NOTICES.cupIsOn);
    }
  }
}

export const cupOf = ({ series }: Room): Cup | undefined => (series instanceof Cup ? series : undefined);
