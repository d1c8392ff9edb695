import { Bots } from './bots.ts';
import type { Skill } from './game.ts';
import type { Match } from './match.ts';

/** Gathers each tick's inputs for a match whose seats are held by any mix of bots and others. */
export class InputCollector {
  private bots?: Bots;
  private turn = 0;

  constructor(private readonly match: Match) {}

  /** One packed input a lane: a bot's where `skillAt` names a skill for the seat, and else `inputAt`'s. */
  inputs(skillAt: (seat: number) => Skill | undefined, inputAt: (seat: number) => number = () => 0): number[] {
    const { world, firstSeat, simulation, setup, turns } = this.match;
    const skills = world.players.map((player, index) => (player.gone ? undefined : skillAt(firstSeat + index)));
    const turn = turns?.begun ?? 0;
    // What bots remember is of no use after a gap, or in another player's world.
    if (turn !== this.turn || skills.every((skill) => skill === undefined)) this.bots = undefined;
    this.turn = turn;
    if (skills.some((skill) => skill !== undefined)) {
      this.bots ??= new Bots(simulation, setup.seed + turn);
      this.bots.watch(world);
    }
    return skills.map((skill, index) =>
      skill === undefined || !this.bots ? inputAt(firstSeat + index) : this.bots.input(world, index, skill),
    );
  }
}
