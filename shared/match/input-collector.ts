import { Bots } from './bots.ts';
import type { Skill } from './game.ts';
import type { Match } from './match.ts';

/** Gathers each tick's inputs for a match whose seats are held by any mix of bots and others. */
export class InputCollector {
  private bots?: Bots;
  private turn = 0;
  /** How often the bots have handed back to people. It varies their seed, or each spell would open with one mistake. */
  private spells = 0;

  constructor(
    private readonly match: Match,
    /** Bots with one seed make the same mistakes. */
    private readonly botSeed = match.setup.seed,
    /** See `BotOptions`. */
    private readonly alone = false,
  ) {}

  /** One packed input a lane: a bot's where `skillAt` names a skill for the seat, and else `inputAt`'s. */
  inputs(skillAt: (seat: number) => Skill | undefined, inputAt: (seat: number) => number = () => 0): number[] {
    const { activeSeats } = this.match;
    const fromBots = this.botInputs((player) => skillAt(activeSeats[player]));
    return activeSeats.map((seat, player) => fromBots?.[player] ?? inputAt(seat));
  }

  /** By player, the input of each bot that `skillOf` names. Undefined if there are none. Call once a step. */
  botInputs(skillOf: (player: number) => Skill | undefined): (number | undefined)[] | undefined {
    const { world, simulation, turn } = this.match;
    const skills = world.players.map(({ gone }, player) => (gone ? undefined : skillOf(player)));
    const anyBot = skills.some((skill) => skill !== undefined);
    if (this.bots && !anyBot) this.spells++;
    // What bots remember is of no use after a gap, or in another player's world.
    if (turn.number !== this.turn || !anyBot) this.bots = undefined;
    this.turn = turn.number;
    if (!anyBot) return undefined;
    const bots = this.bots ?? new Bots(simulation, this.botSeed + turn.number + this.spells, this.alone);
    this.bots = bots;
    bots.watch(world);
    return skills.map((skill, player) => (skill === undefined ? undefined : bots.input(world, player, skill)));
  }
}
