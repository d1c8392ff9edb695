import type { InputHandle } from '@colyseus/sdk';
import type { Input } from '../../shared/core/input.ts';
import { FORMATS } from '../../shared/formats/index.ts';
import type { Game } from '../../shared/match/game.ts';
import type { Levels } from '../../shared/match/setup.ts';
import { Simulation } from '../../shared/match/simulation.ts';
import type { WorldParams } from '../../shared/match/stage.ts';
import type { World } from '../../shared/match/world.ts';
import { stepsOf } from '../../shared/match/world.ts';
import type { InputFrame } from '../../shared/protocol/inputs.ts';
import { seatsInWorld, setupOf } from '../../shared/protocol/match-info.ts';
import type { InputBatch } from '../../shared/protocol/pacing.ts';
import { isRunning } from '../../shared/protocol/room.ts';
import type { Pace, RoomInfo } from '../../shared/protocol/state.ts';
import type { Feed, Frame } from './feed.ts';
import { PacedFeed } from './paced.ts';
import { delayedPlayout, NewestPlayout } from './playout.ts';
import { PredictedFeed } from './predicted.ts';
import { SpectatorFeed } from './spectator.ts';

/** One connection to a room. */
export interface RoomConnection {
  sessionId: string;
  input: InputHandle<InputFrame>;
  /** This tick's input from one of the players at this device. */
  sample(slot: number): Input;
  /** Given if the connection asked for pacing when it joined. */
  sendBatch?(batch: InputBatch): void;
}

/** The parts of a room's state that change with every patch. */
interface Patched {
  world?: Pick<World, 'stage' | 'tick' | 'held'>;
  pace: Pace;
}

export interface LatestWorld {
  world: World;
  params: WorldParams<unknown>;
}

/** A room's match as one connection should see it: paced or predicted while it plays, and otherwise watched. */
export class LiveFeed implements Feed {
  private feed?: PacedFeed | PredictedFeed | SpectatorFeed;
  private source?: { simulation: Simulation; decoded: object };
  private levels?: Levels;
  private built = '';
  private serverCorrections = 0;

  constructor(
    private readonly games: readonly Game[],
    private readonly connection: RoomConnection,
  ) {}

  get corrections(): number {
    return this.feed instanceof SpectatorFeed ? 0 : (this.feed?.corrections ?? 0);
  }

  /** Call after every patch. */
  absorb(info: RoomInfo, { world: decoded, pace }: Patched): void {
    const { match, levels } = info;
    const game = this.games.find(({ id }) => id === info.game);
    if (!game?.rules[match.rules] || !decoded || info.phase === 'lobby') {
      this.dispose();
      return;
    }
    const seats = seatsInWorld(info);
    const own = seats.filter((each) => match.entrants[each]?.sessionId === this.connection.sessionId);
    const slots = new Map(own.map((each) => [seats.indexOf(each), match.entrants[each].slot]));
    // What goes for one of a connection's seats goes for them all.
    const [seat] = own;
    const entrant = match.entrants[seat];
    const me = own.length === 1 ? seats.indexOf(seat) : -1;
    // A pad sends its inputs by itself, and follows the match as a spectator does.
    const plays = own.length > 0 && !entrant.minded && !info.seats[seat]?.pad;
    const steeredByScreen = !plays && seats.some((each) => info.seats[each]?.pad);

    const wanted = `${match.stretch} ${own} ${plays} ${steeredByScreen}`;
    if (wanted !== this.built) {
      this.dispose();
      this.built = wanted;
      this.levels = levels.hash ? { count: levels.count, list: [] } : undefined;
    }
    if (this.levels) {
      this.levels.list[decoded.stage] = levels.current;
      this.levels.list[decoded.stage + 1] = levels.next;
    }
    if (!this.feed) {
      const simulation = new Simulation(game, { ...setupOf(info), levels: this.levels });
      this.source = { simulation, decoded };
      const { sample, sendBatch } = this.connection;
      const playout = steeredByScreen ? new NewestPlayout() : delayedPlayout;
      if (!plays) this.feed = new SpectatorFeed(simulation, decoded, seats, me, playout);
      else if (sendBatch && FORMATS[info.mode].worldPerSeat) {
        const send = (step: number, inputs: number[]): void => sendBatch({ stretch: match.stretch, step, inputs });
        this.feed = new PacedFeed(simulation, decoded, { seat, sample: () => sample(entrant.slot), send });
      } else this.feed = new PredictedFeed(simulation, decoded, { ...this.connection, slots, seats });
    }
    const running = isRunning(info.phase);
    if (this.feed instanceof PacedFeed) {
      this.feed.running = running;
      this.feed.report(stepsOf(decoded), pace.behind);
      if (!running || pace.corrections !== this.serverCorrections) this.feed.adopt(decoded);
    } else this.feed.absorb(decoded, running, entrant?.slack ?? 0);
    this.serverCorrections = pace.corrections;
  }

  /** Sends any inputs that are waiting for a full batch, so that a message sent next comes after them. */
  flush(): void {
    if (this.feed instanceof PacedFeed) this.feed.flush();
  }

  /** A paced world stops as soon as its player asks for a pause, as a stalled line would leave it running unattended. */
  setPausing(pausing: boolean): void {
    if (this.feed instanceof PacedFeed) this.feed.pausing = pausing;
  }

  frame(now: number): Frame | undefined {
    return this.feed?.frame(now);
  }

  /** A copy of the server's last word. Unlike `frame`, asking moves nothing on. */
  latestWorld(): LatestWorld | undefined {
    const { source } = this;
    return source && { world: source.simulation.copy(source.decoded), params: source.simulation };
  }

  dispose(): void {
    if (this.feed instanceof PredictedFeed) this.feed.dispose();
    this.feed = undefined;
    this.source = undefined;
    this.built = '';
  }
}
