import { pack } from '../core/input.ts';
import { seededRng } from '../core/random.ts';
import { seconds } from '../core/units.ts';
import type { Bot, Skill } from './game.ts';
import type { Simulation } from './simulation.ts';
import type { World } from './world.ts';

export const SKILLS = [0, 1, 2] as const;
export const WEAKEST_SKILL: Skill = 0;
export const MIDDLE_SKILL: Skill = 1;

/** By skill. These are fixed, and the games are tuned to them. */
const REACTION = [seconds(0.4), seconds(0.25), seconds(0.15)];
/** The field is remembered on every third tick, which keeps a reaction within a tick of its time. */
const HISTORY_EVERY = 3;
const HISTORY_LENGTH = REACTION[0] / HISTORY_EVERY + 2;

/** The bots of one world. Each acts on what that world looked like one reaction time ago. */
export class Bots {
  private readonly history: World[] = [];
  private readonly bots = new Map<number, Bot<World>>();
  private watched = 0;

  constructor(
    private readonly simulation: Simulation,
    /** Bots with one seed make the same mistakes. */
    private readonly seed: number,
    private readonly alone = false,
  ) {}

  /** Call once a tick, before asking for inputs. */
  watch(world: World): void {
    if (this.watched % HISTORY_EVERY === 0) {
      const slot = (this.watched / HISTORY_EVERY) % HISTORY_LENGTH;
      this.history[slot] = this.simulation.copy(world, this.history[slot]);
    }
    this.watched++;
  }

  /** The packed input of a bot in this player's place. */
  input(world: World, player: number, skill: Skill): number {
    const index = Math.max(0, Math.round((this.watched - 1 - REACTION[skill]) / HISTORY_EVERY));
    const seen = this.history[index % HISTORY_LENGTH];
    // It has only just joined, and has seen nothing yet.
    if (player >= seen.players.length) return 0;
    return pack(this.botFor(player, skill)({ seen, me: world.players[player], tick: world.tick }));
  }

  private botFor(player: number, skill: Skill): Bot<World> {
    const { game, config, tuning } = this.simulation;
    const key = player * SKILLS.length + skill;
    const bot =
      this.bots.get(key) ??
      game.bot({ config, tuning, player, skill, rng: seededRng(this.seed, player + 1), alone: this.alone });
    this.bots.set(key, bot);
    return bot;
  }
}
