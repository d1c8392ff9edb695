import type { Input } from '../../shared/core/input.ts';
import { range } from '../../shared/core/maths.ts';
import { seconds } from '../../shared/core/units.ts';
import type { Game } from '../../shared/match/game.ts';
import type { Levels } from '../../shared/match/setup.ts';
import { Simulation } from '../../shared/match/simulation.ts';
import type { WorldParams } from '../../shared/match/stage.ts';
import { stepsOf, type World } from '../../shared/match/world.ts';
import { seatsInWorld, setupOf } from '../../shared/protocol/match-info.ts';
import { BATCH_TICKS, type InputBatch, LATE_AFTER, type Relay } from '../../shared/protocol/pacing.ts';
import { isRunning } from '../../shared/protocol/room.ts';
import { type Pace, PaceState, type RoomInfo } from '../../shared/protocol/state.ts';
import { Log } from '../../shared/replay/log.ts';
import { adopt } from '../../shared/sync/adopt.ts';
import type { Feed, Frame } from './feed.ts';
import { TimelineFeed } from './timeline.ts';

/** Ticks that a player gives their inputs for jitter, where the server does not wait for them. */
const MARGIN = 5;
/** A screen that pads steer by runs this far ahead, so that no relayed input is for a step that it has yet to show. */
const SCREEN_LEAD = 3;
/** A spectator stays this far behind the window: a patch's worth, and 100 ms for jitter. */
const SPECTATOR_DELAY = BATCH_TICKS + seconds(0.1);
const GET_SET = seconds(1.5);
/** With no frame drawn for this many patches, nobody is looking. */
const MAX_UNDRAWN = 10;

/** One connection to a room. */
export interface RoomConnection {
  sessionId: string;
  /** This tick's input from one of the players at this device. */
  sample(slot: number): Input;
  sendBatch(batch: InputBatch): void;
}

/** The parts of a room's state that change with every patch. */
interface Patched {
  world?: Pick<World, 'stage' | 'tick' | 'held'>;
  pace: object;
}

export interface LatestWorld {
  world: World;
  params: WorldParams<unknown>;
}

/** A stretch of play, as this connection follows it. */
interface Followed {
  stretch: number;
  /** Changes when the connection's part in it does. */
  key: string;
  simulation: Simulation;
  decoded: object;
  feed: TimelineFeed;
  own: readonly number[];
  isRelayed: boolean;
}

/** Turns a room's patches and relays into a `TimelineFeed` for each stretch of play. */
export class LiveFeed implements Feed {
  private current?: Followed;
  /** The stretch before, while someone who watched it is still being shown its end. */
  private ending?: TimelineFeed;
  private levels?: Levels;
  /** Patches since a frame was last drawn. */
  private undrawn = 0;

  constructor(
    private readonly games: readonly Game[],
    private readonly connection: RoomConnection,
  ) {}

  get corrections(): number {
    return this.current?.feed.corrections ?? 0;
  }

  /** Whether a spectator is still watching play that has stopped. The page should not yet say how it ended. */
  get isPlayingOut(): boolean {
    const { ending, current } = this;
    const isDrawn = this.undrawn <= MAX_UNDRAWN && !current?.feed.predicts;
    return isDrawn && (ending?.hasMoreToShow || (current?.feed.running === false && current.feed.hasMoreToShow));
  }

  /** Call after every patch. */
  absorb(info: RoomInfo, state: Patched): void {
    const { match, levels } = info;
    const { world: decoded } = state;
    const game = this.games.find(({ id }) => id === info.game);
    this.undrawn++;
    if (!game?.rules[match.rules] || !decoded || info.phase === 'lobby') {
      this.current = this.ending = undefined;
      return;
    }
    const pace = adopt<Pace>(PaceState, state.pace);
    const { feed, own, isRelayed } = this.follow(game, info, decoded, pace);
    if (this.levels) {
      this.levels.list[decoded.stage] = levels.current;
      this.levels.list[decoded.stage + 1] = levels.next;
    }
    const step = stepsOf(decoded);
    const log = new Log(feed.rollback.world.players.length);
    if (pace.steps > 0)
      log.append(
        Uint8Array.from(atob(pace.inputs), (letter) => letter.charCodeAt(0)),
        pace.steps,
      );
    for (const player of range(log.lanes)) feed.rollback.addInputs(player, step - pace.steps, log.lane(player));
    feed.rollback.addKeyframe(decoded);
    feed.rollback.stalled = pace.stalled;
    feed.report(step, pace.behind, pace.roundTrips[own[0]]);
    if (feed.inputs) {
      // Inputs that are still on their way may be flagged as late, or the server may go on without them.
      const late = own.filter((player) => pace.stalled.includes(player));
      for (const player of late) feed.rollback.markLate(player, step, step + pace.behind - LATE_AFTER);
      const settled = Math.max(step, stepsOf(feed.rollback.confirmed));
      feed.rollback.doubtfulFrom = late.length > 0 || pace.window === 0 ? settled : Infinity;
      feed.inputs.batch = pace.batch;
      feed.offset = feed.clock.roundTrip + (pace.window === 0 ? MARGIN : 0);
    } else feed.offset = isRelayed ? SCREEN_LEAD : -pace.window - SPECTATOR_DELAY;
    if (!isRunning(info.phase)) feed.rest();
  }

  /** Call with every `relay`. */
  relay([stretch, ...runs]: Relay): void {
    const { current } = this;
    if (current?.stretch !== stretch) return;
    current.isRelayed = true;
    for (const run of runs) current.feed.rollback.addInputs(...run);
  }

  /** Sends any inputs that are waiting for a full batch, so that a message sent next comes after them. */
  flush(): void {
    this.current?.feed.inputs?.flush();
  }

  /** Someone alone stops as soon as they ask for a pause, as a stalled line would leave their world running unattended. */
  setPausing(pausing: boolean): void {
    const { current } = this;
    if (current?.feed.inputs && current.simulation.config.players === 1) current.feed.pausing = pausing;
  }

  frame(now: number): Frame | undefined {
    this.undrawn = 0;
    const { feed } = this.current ?? {};
    // Whoever is up next sees the end of the last turn during the first half of their countdown.
    const live = feed?.predicts ? feed.frame(now) : undefined;
    if (!this.ending?.hasMoreToShow || (live && live.world.countdown < GET_SET)) this.ending = undefined;
    return this.ending?.frame(now) ?? live ?? feed?.frame(now);
  }

  /** A copy of the server's last word. Unlike `frame`, asking moves nothing on. */
  latestWorld(): LatestWorld | undefined {
    const { current } = this;
    return current && { world: current.simulation.copy(current.decoded), params: current.simulation };
  }

  /** Begins a new feed if the world does not follow on from the last, or this connection's part has changed. */
  private follow(game: Game, info: RoomInfo, decoded: object, pace: Pace): Followed {
    const { sessionId, sample, sendBatch } = this.connection;
    const { stretch, entrants } = info.match;
    const seats = seatsInWorld(info);
    const own = seats.flatMap((seat, player) => (entrants[seat]?.sessionId === sessionId ? player : []));
    // What goes for one of a connection's seats goes for them all. A pad sends its inputs by itself.
    const plays = own.length > 0 && !entrants[seats[own[0]]].minded && !info.seats[seats[own[0]]]?.pad;
    const key = `${stretch} ${own} ${plays}`;
    if (this.current?.key === key) return this.current;

    const before = this.current;
    const isNextTurn = before?.simulation.game === game && before.stretch !== stretch && before.feed.running;
    this.ending = isNextTurn && this.undrawn <= MAX_UNDRAWN ? before.feed : undefined;
    this.ending?.rest();
    this.levels = info.levels.hash ? { count: info.levels.count, list: [] } : undefined;
    const simulation = new Simulation(game, { ...setupOf(info), levels: this.levels });
    const controls = {
      sample: (player: number) => sample(entrants[seats[player]].slot),
      send: (batch: Omit<InputBatch, 'stretch'>) => sendBatch({ stretch, ...batch }),
    };
    const feed = new TimelineFeed(simulation, decoded, { seats, own, controls: plays ? controls : undefined });
    // The steps up to the clock may already have inputs, from the page that was here before a reload.
    if (plays && seats.length > 1) feed.beginAt(stepsOf(feed.rollback.world) + pace.behind);
    this.current = { stretch, key, simulation, decoded, feed, own, isRelayed: false };
    return this.current;
  }
}
