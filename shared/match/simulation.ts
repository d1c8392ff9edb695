import { LATE, withoutLate } from '../core/input.ts';
import { range, type Size } from '../core/maths.ts';
import { seededRng } from '../core/random.ts';
import type { Format } from '../formats/format.ts';
import { FORMATS, lanesOf } from '../formats/index.ts';
import { NO_TEAM } from '../protocol/teams.ts';
import { adopt } from '../sync/adopt.ts';
import { blankFields, layoutOf } from '../sync/shape.ts';
import { handleDeliveries, lastTickToSend } from './deliveries.ts';
import type { Game } from './game.ts';
import { isStopped } from './outcome.ts';
import type { ModeRules, Ruleset } from './ruleset.ts';
import type { Setup, WorldConfig } from './setup.ts';
import type { Context, Emit, GameEvent, Stage, WorldParams } from './stage.ts';
import { LATE_FOR, type World } from './world.ts';

export interface Listener {
  (event: GameEvent): void;
  /** The kinds that it wants, if not all. The others are then never built. */
  only?: ReadonlySet<string>;
}

function worldConfigOf(setup: Setup, field: Size): WorldConfig {
  const { settings, seed, levels, twist } = setup;
  const format = FORMATS[setup.mode];
  const players = lanesOf(setup);
  const handicaps = setup.handicaps ?? range(players).map(() => 0);
  const config = { mode: format.gameMode, field, inTurns: false, players, settings, seed, levels, handicaps, twist };
  return { ...config, ...format.worldConfig?.(setup) };
}

const NO_DETAIL = { player: -1, x: 0, y: 0, value: 0, facts: {}, places: [] };

const silent: Emit<string> = () => {};

/** One game under one setup. The server, the predicting browser and the replay player all step worlds with this. */
export class Simulation<W extends World = World, T = unknown, E extends string = string> implements WorldParams<T> {
  readonly config: WorldConfig;
  readonly tuning: T;
  readonly ruleset: Ruleset<W, T, E>;
  readonly format: Format;
  private readonly mode: ModeRules<W, T, E>;

  constructor(
    readonly game: Game<W, T, E>,
    readonly setup: Setup,
  ) {
    this.ruleset = game.rules[setup.rules];
    this.format = FORMATS[setup.mode];
    this.config = worldConfigOf(setup, this.ruleset.field);
    const mode = this.ruleset.modes[this.config.mode];
    if (!mode) throw new Error(`Rules ${setup.rules} of ${game.id} have no ${setup.mode}`);
    const twist = setup.twist === undefined ? undefined : mode.twists?.[setup.twist];
    const deliveries = setup.deliveries ? mode.deliveries : undefined;
    const stages = twist?.stages?.(mode.stages) ?? mode.stages;
    this.config.deliveries = deliveries && { ...deliveries, until: lastTickToSend(setup) };
    this.mode = {
      ...mode,
      start: twist?.start?.(mode.start) ?? mode.start,
      stages: deliveries ? [...stages, handleDeliveries(deliveries)] : stages,
    };
    const tuning = this.ruleset.tuning(this.config);
    this.tuning = twist?.tuning?.(tuning) ?? tuning;
  }

  /** Whether the current level can be given up. */
  get canSkip(): boolean {
    return this.mode.skip !== undefined && this.config.levels !== undefined;
  }

  start(): W {
    const world = Object.assign(blankFields(layoutOf(this.game.state)), seededRng(this.setup.seed)) as unknown as W;
    for (const player of range(this.config.players)) this.join(world, player, this.setup.teams?.[player]);
    this.run(this.mode.start, world);
    return world;
  }

  /** Puts a blank player in a new place at the end, or in someone else's. A crowd's stages bring them into play. */
  join(world: W, player: number, team = NO_TEAM): void {
    const layout = layoutOf(this.game.state).fields.find(({ name }) => name === 'players')?.child;
    if (!layout) throw new Error(`The state of ${this.game.id} must declare "players"`);
    world.players[player] = Object.assign(blankFields(layout), { team }) as unknown as W['players'][number];
  }

  /** One step, given each player's input as it is logged. */
  step(
    world: W,
    inputs: readonly number[],
    listener?: Listener,
    predictingFor?: readonly number[],
    isCutOff?: boolean,
  ): void {
    const { players } = world;
    for (let index = 0; index < players.length; index++) {
      const player = players[index];
      const logged = player.gone ? 0 : (inputs[index] ?? 0);
      player.previous = player.input;
      player.input = withoutLate(logged);
      player.late = logged >= LATE ? LATE_FOR : Math.max(0, player.late - 1);
    }
    if (world.countdown > 0 || world.hold > 0 || isStopped(world)) {
      if (world.countdown > 0) {
        world.countdown--;
        this.run(this.mode.countdown ?? [], world, listener, predictingFor);
      } else if (world.hold > 0) world.hold--;
      world.held++;
      return;
    }
    const { lives } = world;
    world.tick++;
    this.run(this.mode.stages, world, listener, predictingFor, isCutOff);
    this.format.afterStages?.(world, lives);
  }

  skip(world: W): void {
    if (this.mode.skip && !isStopped(world)) this.run([this.mode.skip], world);
  }

  /** A plain copy of a world, or of its decoded state. */
  copy(from: object, into?: W): W {
    return adopt(this.game.state, from, into);
  }

  private run(
    stages: readonly Stage<W, T, E>[],
    world: W,
    listener?: Listener,
    predictingFor?: readonly number[],
    isCutOff?: boolean,
  ): void {
    const emit: Emit<E> = listener
      ? (kind, subject, detail) =>
          (listener.only?.has(kind) ?? true) && listener({ kind, subject, ...NO_DETAIL, ...detail })
      : silent;
    const context: Context<T, E> = { config: this.config, tuning: this.tuning, emit, predictingFor, isCutOff };
    for (const stage of stages) stage(world, context);
  }
}
