import { seededRng } from '../core/random.ts';
import { adopt } from '../sync/adopt.ts';
import { blankFields, layoutOf } from '../sync/shape.ts';
import type { Context, Emit, Game, GameEvent, Ruleset, WorldConfig, WorldParams } from './game.ts';
import type { Setup } from './setup.ts';
import { Outcome, type World } from './world.ts';

export type Listener = (event: GameEvent) => void;

function worldConfigOf({ mode, seats, settings, seed, levels }: Setup): WorldConfig {
  return mode === 'turns'
    ? { mode: 'solo', inTurns: true, players: 1, settings: { ...settings, length: 'endless' }, seed, levels }
    : { mode, inTurns: false, players: seats, settings, seed, levels };
}

const silent: Emit = () => {};

/** Whether the world has reached the end of the match or of the turn. */
export const isStopped = (world: World): boolean =>
  world.outcome !== Outcome.open || (world.stopAt > 0 && world.tick >= world.stopAt);

/** One game under one setup. The server, the predicting browser and the replay player all step worlds with this. */
export class Simulation<W extends World = World, T = unknown> implements WorldParams<T> {
  readonly config: WorldConfig;
  readonly tuning: T;
  private readonly ruleset: Ruleset<W, T>;

  constructor(
    readonly game: Game<W, T>,
    readonly setup: Setup,
  ) {
    this.ruleset = game.rules[setup.rules];
    this.config = worldConfigOf(setup);
    this.tuning = this.ruleset.tuning(this.config);
  }

  start(): W {
    const layout = layoutOf(this.game.state);
    const player = layout.fields.find(({ name }) => name === 'players')?.child;
    if (!player) throw new Error(`The state of ${this.game.id} must declare "players"`);
    const world = Object.assign(blankFields(layout), seededRng(this.setup.seed), {
      players: Array.from({ length: this.config.players }, () => blankFields(player)),
    }) as unknown as W;
    this.game.start(world, this.context());
    return world;
  }

  /** One step, given each player's packed input. */
  step(world: W, inputs: readonly number[], listener?: Listener, predictingFor = -1): void {
    world.players.forEach((player, index) => {
      player.previous = player.input;
      player.input = player.gone ? 0 : inputs[index];
    });
    if (world.countdown > 0 || world.hold > 0 || isStopped(world)) {
      if (world.countdown > 0) {
        world.countdown--;
        this.ruleset.duringCountdown?.(world, this.context(listener, predictingFor));
      } else if (world.hold > 0) world.hold--;
      world.held++;
      return;
    }
    world.tick++;
    const context = this.context(listener, predictingFor);
    for (const stage of this.ruleset.stages) stage(world, context);
  }

  skip(world: W): void {
    if (!isStopped(world)) this.game.skip?.(world, this.context());
  }

  /** A plain copy of a world, or of its decoded state. */
  copy(from: object, into?: W): W {
    return adopt(this.game.state, from, into);
  }

  private context(listener?: Listener, predictingFor = -1): Context<T> {
    const emit: Emit = listener
      ? (kind, subject, detail) => listener({ kind, subject, player: -1, x: 0, y: 0, value: 0, ...detail })
      : silent;
    return { config: this.config, tuning: this.tuning, emit, predictingFor };
  }
}
