import { hashOfNumbers } from '../../shared/core/hash.ts';
import { NumberReader } from '../../shared/core/varints.ts';
import type { Simulation } from '../../shared/match/simulation.ts';
import { stepsOf, type World } from '../../shared/match/world.ts';
import type { WholeWorld } from '../../shared/protocol/pacing.ts';
import type { Pace } from '../../shared/protocol/state.ts';
import { flatten, unflatten } from '../../shared/sync/flatten.ts';

export const fromBase64 = (text: string): Uint8Array => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

/** A crowd's world as the server has it, worked out from what each patch relays. It stands in for `state.world`. */
export class RelayedWorld {
  readonly world: World;
  /** By player, the inputs that are known from the step of the patch before on. */
  readonly lanes: number[][] = [];
  /** How many of each lane's inputs the world has taken. */
  taken = 0;
  private readonly last: number[];

  constructor(
    private readonly simulation: Simulation,
    { world, last, inputs }: WholeWorld,
  ) {
    this.world = unflatten(simulation.game.state, world);
    this.last = [...last];
    this.readChanges(inputs);
  }

  matches({ hash }: Pace): boolean {
    return hashOfNumbers(flatten(this.simulation.game.state, this.world)) === hash;
  }

  /** Takes the steps of one patch. */
  advance({ steps, inputs, commands }: Pace): void {
    const { simulation, world } = this;
    for (const lane of this.lanes) lane?.splice(0, this.taken);
    this.readChanges(inputs);
    for (this.taken = 0; ; this.taken++) {
      for (const { step, kind, seat, team } of commands) {
        if (step !== stepsOf(world)) continue;
        if (kind === 'join') simulation.join(world, seat, team);
        if (kind === 'leave') world.players[seat].gone = true;
      }
      const lanes = world.players.map((_, player) => this.laneUpTo(player, steps));
      if (this.taken === steps) return;
      simulation.step(
        world,
        lanes.map((lane) => lane[this.taken]),
      );
    }
  }

  private readChanges(changes: string): void {
    const reader = new NumberReader(fromBase64(changes));
    for (let player = 0; !reader.ended; ) {
      player += reader.read();
      const lane = this.laneUpTo(player, reader.read());
      this.last[player] = reader.read();
      lane.push(this.last[player]);
    }
  }

  /** An input holds until it changes. */
  private laneUpTo(player: number, length: number): number[] {
    this.lanes[player] ??= [];
    const lane = this.lanes[player];
    while (lane.length < length) lane.push(this.last[player] ?? 0);
    return lane;
  }
}
