import { signal } from '@preact/signals';
import { type Input, NEUTRAL } from '../../shared/core/input.ts';
import { seconds } from '../../shared/core/units.ts';
import { heatSetup } from '../../shared/match/heat-setup.ts';
import { Match } from '../../shared/match/match.ts';
import type { Answer } from '../../shared/protocol/messages.ts';
import type { BoardUpdate, RunReport, Standing } from '../../shared/protocol/party.ts';
import type { PartyMessageType, PartyPayload } from '../../shared/protocol/party-requests.ts';
import { type PartyInfo, PartyState } from '../../shared/protocol/party-state.ts';
import { adopt } from '../../shared/sync/adopt.ts';
import type { SendBatch } from '../feeds/own-inputs.ts';
import { TimelineFeed } from '../feeds/timeline.ts';
import { loadedGames } from '../games/loader.ts';
import { seatOfGuest } from '../kit/palette.ts';
import { ReconnectingClient } from './reconnecting-client.ts';
import type { RequestError } from './site.ts';
import type { Socket } from './socket.ts';

export type Board = Omit<BoardUpdate, 'keyframe' | 'inputs'> & { feed: TimelineFeed };

/** A board keeps this many inputs in hand, as they come in batches. */
const BOARD_DELAY = seconds(0.5);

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
        if (reason === 'heatOver' && this.info.peek()?.stage === 'heat') this.run.value ??= 'missed';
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
      this.standing.value = standing;
    });
    room.onMessage('run', (report) => this.feed && this.receiveRun(report, false));
    room.onMessage('boards', (updates) => this.receiveBoards(updates));
    return (state) => {
      const info = adopt<PartyInfo>(PartyState, state);
      const described = JSON.stringify(info);
      this.tellPresence();
      if (described === shown) return;
      if (info.stage !== 'heat' || info.stretch !== this.info.peek()?.stretch) {
        this.run.value = undefined;
        if (this.boards.peek().length > 0) this.boards.value = [];
      }
      if (this.feed) this.feed.running = !info.hold;
      this.info.value = info;
      this.trouble.value = '';
      if (!shown) this.connections.value++;
      shown = described;
    };
  }

  private get feed(): TimelineFeed | undefined {
    const run = this.run.peek();
    return typeof run === 'object' ? run.feed : undefined;
  }

  /** The start of the heat in play, if its game is here. */
  private newMatch(duration: number): Match | undefined {
    const info = this.info.peek();
    const game = loadedGames.find(({ id }) => id === info?.game);
    return game && info?.stage === 'heat'
      ? new Match(game, heatSetup(game, info.rules, info.seed, duration))
      : undefined;
  }

  private newFeed({ stretch, duration }: RunReport): TimelineFeed | undefined {
    const match = this.newMatch(duration);
    const send: SendBatch = (batch) => this.socket?.room.send('inputs', { stretch, ...batch });
    const seats = [seatOfGuest(this.standing.peek() ?? { guestId: 1 })];
    const viewer = { seats, own: [0], controls: { sample: () => this.sample(), send }, lastStep: duration };
    return match && new TimelineFeed(match.simulation, match.world, viewer);
  }

  /** A feed outlives its socket, so that a guest who is back within 2 s loses no input. */
  private receiveRun(report: RunReport, afterBreak: boolean): void {
    const info = this.info.peek();
    const feed = report.stretch === info?.stretch && (this.feed ?? this.newFeed(report));
    if (!feed || !info) return;
    feed.running = !info.hold && !report.failed;
    feed.report(report.steps, report.behind);
    if (report.world) feed.rollback.addKeyframe(report.world);
    if (afterBreak) feed.inputs?.resend(report.steps);
    this.run.value = { feed, report };
  }

  private receiveBoards(updates: BoardUpdate[]): void {
    const before = this.boards.peek();
    const boards = updates.flatMap(({ keyframe, inputs, ...about }) => {
      const match = keyframe && this.newMatch(keyframe.duration);
      const known = before.find(({ guestId }) => guestId === about.guestId)?.feed;
      const viewer = { seats: [seatOfGuest(about)], own: [] };
      const feed = keyframe && match ? new TimelineFeed(match.simulation, keyframe.world, viewer) : known;
      if (!feed) return [];
      feed.offset = -BOARD_DELAY;
      feed.rollback.addInputs(0, feed.rollback.horizon, inputs);
      feed.report(feed.rollback.horizon, 0);
      return { ...about, feed };
    });
    const same = (a: Board, b?: Board): boolean => a.feed === b?.feed && a.reason === b.reason && a.name === b.name;
    if (boards.length !== before.length || !boards.every((board, slot) => same(board, before[slot])))
      this.boards.value = boards;
  }
}
