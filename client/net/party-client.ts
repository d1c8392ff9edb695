import { signal } from '@preact/signals';
import { type Input, NEUTRAL } from '../../shared/core/input.ts';
import { seconds } from '../../shared/core/units.ts';
import type { Game } from '../../shared/match/game.ts';
import type { Setup } from '../../shared/match/setup.ts';
import { Simulation } from '../../shared/match/simulation.ts';
import type { Answer } from '../../shared/protocol/messages.ts';
import type { BoardUpdate, RunReport, Standing } from '../../shared/protocol/party.ts';
import type { PartyMessageType, PartyPayload } from '../../shared/protocol/party-requests.ts';
import { type PartyInfo, PartyState } from '../../shared/protocol/party-state.ts';
import { adopt } from '../../shared/sync/adopt.ts';
import type { SendBatch } from '../feeds/own-inputs.ts';
import { followReport, runFeed } from '../feeds/run.ts';
import { TimelineFeed } from '../feeds/timeline.ts';
import { loadedGames } from '../games/loader.ts';
import { seatOfGuest } from '../kit/palette.ts';
import { hasRuns } from '../model/party/party.ts';
import { ReconnectingClient } from './reconnecting-client.ts';
import type { RequestError } from './site.ts';
import type { Socket } from './socket.ts';

export type Board = Omit<BoardUpdate, 'keyframe' | 'inputs'> & { feed: TimelineFeed };

/** A board keeps this many inputs in hand, as they come in batches. */
const BOARD_DELAY = seconds(0.5);

const gameOf = (setup?: Setup): Game | undefined => loadedGames.find(({ id }) => id === setup?.game);

const isStopped = ({ hold, raid }: PartyInfo): boolean => hold !== '' || raid.outcome !== '';

/** This tab's stay at a party. */
export class PartyClient extends ReconnectingClient<object> {
  readonly info = signal<PartyInfo | undefined>(undefined);
  readonly standing = signal<Standing | undefined>(undefined);
  /** This guest's run in the heat in play: its world and the last report on it, or that they came too late for one. */
  readonly run = signal<{ feed: TimelineFeed; report: RunReport } | 'missed' | undefined>(undefined);
  readonly boards = signal<Board[]>([]);
  /** Grows with every socket. What a page has asked for, it must then ask for again. */
  readonly connections = signal(0);
  sample = (): Input => NEUTRAL;

  /** Sends a message and resolves to its answer. Rejects with a RequestError. */
  request<T extends PartyMessageType>(type: T, payload?: PartyPayload<T>): Promise<Answer<T>> {
    return this.call(type, payload);
  }

  /** Begins this guest's run, or finds it again. Call once the heat's game can be drawn. */
  play(): void {
    this.request('play').then(
      (report) => this.receiveRun(report, true),
      ({ reason }: RequestError) => {
        const info = this.info.peek();
        if (reason === 'heatOver' && info && hasRuns({ info })) this.run.value ??= 'missed';
      },
    );
  }

  protected get watching(): boolean | undefined {
    const standing = this.standing.peek();
    return standing && standing.guestId === 0 && !standing.turnedAway;
  }

  protected flush(): void {
    this.feed?.inputs?.flush();
  }

  protected enter({ room }: Socket<object>): (state: object) => void {
    let shown = '';
    room.onMessage('standing', (standing) => {
      // A newcomer is still joining until they have both this and the state, which come in either order.
      if (shown && !this.standing.peek()) this.trouble.value = '';
      this.standing.value = standing;
    });
    room.onMessage('run', (report) => this.feed && this.receiveRun(report, false));
    room.onMessage('boards', (updates) => this.receiveBoards(updates));
    return (state) => {
      const info = adopt<PartyInfo>(PartyState, state);
      const described = JSON.stringify(info);
      this.tellPresence();
      if (described === shown) return;
      if (!hasRuns({ info }) || info.stretch !== this.info.peek()?.stretch) {
        this.run.value = undefined;
        if (this.boards.peek().length > 0) this.boards.value = [];
      }
      if (this.feed) this.feed.running = !isStopped(info);
      this.info.value = info;
      if (this.standing.peek()) this.trouble.value = '';
      if (!shown) this.connections.value++;
      shown = described;
    };
  }

  private get feed(): TimelineFeed | undefined {
    const run = this.run.peek();
    return typeof run === 'object' ? run.feed : undefined;
  }

  private newFeed({ stretch, setup }: RunReport): TimelineFeed | undefined {
    const game = gameOf(setup);
    const send: SendBatch = (batch) => this.socket?.room.send('inputs', { stretch, ...batch });
    const seats = [seatOfGuest(this.standing.peek() ?? { guestId: 1 })];
    return game && setup && runFeed(game, setup, seats, () => this.sample(), send);
  }

  /** A feed outlives its socket, so that a guest who is back within 2 s loses no input. */
  private receiveRun(report: RunReport, afterBreak: boolean): void {
    const info = this.info.peek();
    const feed = report.stretch === info?.stretch && (this.feed ?? this.newFeed(report));
    if (!feed || !info || !hasRuns({ info })) return;
    feed.running = !isStopped(info) && !report.failed;
    if (!followReport(feed, report)) this.play();
    if (afterBreak) feed.inputs?.resend(report.steps);
    this.run.value = { feed, report };
  }

  private receiveBoards(updates: BoardUpdate[]): void {
    const before = this.boards.peek();
    const boards = updates.flatMap(({ keyframe, inputs, deliveries, senders = [], ...about }) => {
      const game = gameOf(keyframe?.setup);
      const known = before.find(({ guestId }) => guestId === about.guestId)?.feed;
      const viewer = { seats: [seatOfGuest(about)], own: [] };
      const feed =
        keyframe && game ? new TimelineFeed(new Simulation(game, keyframe.setup), keyframe.world, viewer) : known;
      if (!feed) return [];
      feed.offset = -BOARD_DELAY;
      if (deliveries) feed.setDeliveries(deliveries, senders);
      feed.rollback.addInputs(0, feed.rollback.horizon, inputs);
      feed.report(feed.rollback.horizon, 0);
      return { ...about, feed };
    });
    const same = (a: Board, b?: Board): boolean => a.feed === b?.feed && a.reason === b.reason && a.name === b.name;
    if (boards.length !== before.length || !boards.every((board, slot) => same(board, before[slot])))
      this.boards.value = boards;
  }
}
