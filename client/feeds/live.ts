import type { Input } from '../../shared/core/input.ts';
import { range } from '../../shared/core/maths.ts';
import { seconds } from '../../shared/core/units.ts';
import { FORMATS } from '../../shared/formats/index.ts';
import type { Game } from '../../shared/match/game.ts';
import type { Levels } from '../../shared/match/setup.ts';
import { Simulation } from '../../shared/match/simulation.ts';
import type { WorldParams } from '../../shared/match/stage.ts';
import { stepsOf, type World } from '../../shared/match/world.ts';
import { seatsInWorld, setupOf } from '../../shared/protocol/match-info.ts';
import { BATCH_TICKS, type InputBatch, LATE_AFTER, type Relay, type WholeWorld } from '../../shared/protocol/pacing.ts';
import { isRunning } from '../../shared/protocol/room.ts';
import { type Pace, PaceState, type RoomInfo } from '../../shared/protocol/state.ts';
import { Log } from '../../shared/replay/log.ts';
import { adopt } from '../../shared/sync/adopt.ts';
import type { Feed, Frame } from './feed.ts';
import { fromBase64, RelayedWorld } from './relayed-world.ts';
import { TimelineFeed } from './timeline.ts';

/** Ticks that a player gives their inputs for jitter, where the server does not wait for them. */
const MARGIN = 5;
/** The same in a crowd, whose window leaves little room for it. */
const CROWD_MARGIN = 2;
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
  askForWorld(): void;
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

function lanesOf({ steps, inputs }: Pace, players: number): number[][] {
  const log = new Log(players);
  if (steps > 0) log.append(fromBase64(inputs), steps);
  return range(players).map((player) => log.lane(player));
}

/** Turns a room's patches and relays into a `TimelineFeed` for each stretch of play. */
export class LiveFeed implements Feed {
  private current?: Followed;
  /** The stretch before, while someone who watched it is still being shown its end. */
  private ending?: TimelineFeed;
  private levels?: Levels;
  /** A crowd's stretch, and its world unless that is on its way. */
  private crowd?: { stretch: number; relayed?: RelayedWorld; arrived?: WholeWorld };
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
    const game = this.games.find(({ id }) => id === info.game);
    this.undrawn++;
    if (!game?.rules[match.rules] || info.phase === 'lobby') {
      this.current = this.ending = undefined;
      return;
    }
    const pace = adopt<Pace>(PaceState, state.pace);
    const { crowd } = FORMATS[info.mode];
    const relayed = crowd ? this.followCrowd(game, info, pace) : undefined;
    const decoded = crowd ? relayed?.world : state.world;
    if (!decoded) {
      if (this.current?.stretch !== match.stretch) this.current = this.ending = undefined;
      return;
    }
    const followed = this.follow(game, info, decoded, pace);
    const { feed, own, isRelayed } = followed;
    followed.decoded = decoded;
    if (this.levels) {
      this.levels.list[decoded.stage] = levels.current;
      this.levels.list[decoded.stage + 1] = levels.next;
    }
    const step = stepsOf(decoded);
    const lanes = relayed?.lanes ?? lanesOf(pace, feed.rollback.world.players.length);
    const first = step - (relayed?.taken ?? pace.steps);
    for (const [player, inputs = []] of lanes.entries()) feed.rollback.addInputs(player, first, inputs);
    feed.rollback.addKeyframe(decoded);
    feed.rollback.stalled = pace.stalled;
    // Who joins and leaves a crowd is known only from its patches.
    if (crowd) feed.rollback.doubtfulFrom = feed.rollback.horizon = step;
    feed.report(step, pace.behind, pace.roundTrips[own[0]]);
    if (feed.inputs) {
      // Inputs that are still on their way may be flagged as late, or the server may go on without them.
      const late = own.filter((player) => pace.stalled.includes(player));
      for (const player of late) feed.rollback.markLate(player, step, step + pace.behind - LATE_AFTER);
      const settled = Math.max(step, stepsOf(feed.rollback.confirmed));
      if (!crowd) feed.rollback.doubtfulFrom = late.length > 0 || pace.window === 0 ? settled : Infinity;
      feed.inputs.batch = pace.batch;
      feed.offset = feed.clock.roundTrip + (pace.window === 0 ? MARGIN : crowd ? CROWD_MARGIN : 0);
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

  /** Call with every `world`. */
  receiveWorld(whole: WholeWorld): void {
    if (this.crowd?.stretch === whole.stretch) this.crowd.arrived = whole;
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

  /** A crowd's world as of this patch. Without one that matches the server's, it asks for that. */
  private followCrowd(game: Game, info: RoomInfo, pace: Pace): RelayedWorld | undefined {
    const { stretch } = info.match;
    const known = this.crowd?.stretch === stretch ? this.crowd : undefined;
    if (known && !known.relayed && !known.arrived) return undefined;
    if (!known?.arrived) known?.relayed?.advance(pace);
    const relayed = known?.arrived
      ? new RelayedWorld(new Simulation(game, setupOf(info)), known.arrived)
      : known?.relayed;
    this.crowd = { stretch, relayed: relayed?.matches(pace) ? relayed : undefined };
    if (!this.crowd.relayed) this.connection.askForWorld();
    return this.crowd.relayed;
  }

  /** Begins a new feed if the world does not follow on from the last, or this connection's part has changed. */
  private follow(game: Game, info: RoomInfo, decoded: object, pace: Pace): Followed {
    const { sessionId, sample, sendBatch } = this.connection;
    const { stretch, entrants, speed } = info.match;
    const seats = seatsInWorld(info);
    const own = seats.flatMap((seat, player) => (entrants[seat]?.sessionId === sessionId ? player : []));
    // What goes for one of a connection's seats goes for them all. A pad sends its inputs by itself.
    const plays = own.length > 0 && !entrants[seats[own[0]]].minded && !info.seats[seats[own[0]]]?.pad;
    const key = `${stretch} ${own} ${plays}`;
    if (this.current?.key === key) {
      this.current.feed.viewer.seats = seats;
      return this.current;
    }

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
    const feed = new TimelineFeed(simulation, decoded, { seats, own, speed, controls: plays ? controls : undefined });
    // The steps up to the clock may already have inputs, from the page that was here before a reload.
    if (plays && seats.length > 1) feed.beginAt(stepsOf(feed.rollback.world) + pace.behind);
    this.current = { stretch, key, simulation, decoded, feed, own, isRelayed: false };
    return this.current;
  }
}
