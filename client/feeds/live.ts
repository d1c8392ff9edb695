import type { InputHandle } from '@colyseus/sdk';
import type { Input } from '../../shared/core/input.ts';
import type { Game } from '../../shared/match/game.ts';
import type { Levels } from '../../shared/match/setup.ts';
import { Simulation } from '../../shared/match/simulation.ts';
import { seatsInWorld, setupOf } from '../../shared/protocol/match-info.ts';
import { isRunning } from '../../shared/protocol/room.ts';
import type { RoomInfo } from '../../shared/protocol/state.ts';
import type { Feed, Frame } from './feed.ts';
import { PredictedFeed } from './predicted.ts';
import { SpectatorFeed } from './spectator.ts';

/** One connection to a room. */
export interface RoomConnection {
  sessionId: string;
  input: InputHandle<Input>;
  sample(): Input;
}

/** A room's match as one connection should see it: predicted while it plays, and otherwise watched. */
export class LiveFeed implements Feed {
  private feed?: PredictedFeed | SpectatorFeed;
  private levels?: Levels;
  private built = '';

  constructor(
    private readonly games: readonly Game[],
    private readonly connection: RoomConnection,
  ) {}

  get corrections(): number {
    return this.feed instanceof PredictedFeed ? this.feed.corrections : 0;
  }

  /** Call after every patch. */
  absorb(info: RoomInfo, decoded: { stage: number } | undefined): void {
    const { match, levels } = info;
    const game = this.games.find(({ id }) => id === info.game);
    if (!game?.rules[match.rules] || !decoded || info.phase === 'lobby') {
      this.dispose();
      return;
    }
    const seat = match.entrants.findIndex(({ sessionId }) => sessionId === this.connection.sessionId);
    const entrant = match.entrants[seat];
    const seats = seatsInWorld(info);
    const me = seats.indexOf(seat);
    const plays = me >= 0 && !entrant.minded;

    const wanted = `${match.stretch} ${me} ${plays}`;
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
      this.feed = plays
        ? new PredictedFeed(simulation, decoded, { ...this.connection, me, seats })
        : new SpectatorFeed(simulation, decoded, seats, me);
    }
    this.feed.absorb(decoded, isRunning(info.phase), entrant?.slack ?? 0);
  }

  frame(now: number): Frame | undefined {
    return this.feed?.frame(now);
  }

  dispose(): void {
    if (this.feed instanceof PredictedFeed) this.feed.dispose();
    this.feed = undefined;
    this.built = '';
  }
}
