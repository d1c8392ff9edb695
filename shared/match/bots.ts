import { pack } from '../core/input.ts';
import { dice } from '../core/random.ts';
import { seconds } from '../core/units.ts';
import type { Bot, Skill } from './game.ts';
import type { Simulation } from './simulation.ts';
import type { World } from './world.ts';

export const SKILLS = [0, 1, 2] as const;
export const MIDDLE_SKILL: Skill = 1;

/** By skill. These are fixed, and the games are tuned to them. */
const REACTION = [seconds(0.4), seconds(0.25), seconds(0.15)];
/** The field is remembered on every third tick, which keeps a reaction within a tick of its time. */
const GLANCE = 3;
const GLANCES_KEPT = REACTION[0] / GLANCE + 2;

/** The bots of one world. Each acts on what that world looked like one reaction time ago. */
export class Bots {
  private readonly glances: World[] = [];
  private readonly minds = new Map<number, Bot<World>>();
  private watched = 0;

  constructor(
    private readonly simulation: Simulation,
    /** Bots with one seed make the same slips. */
    private readonly seed: number,
  ) {}

  /** Call once a tick, before asking for inputs. */
  watch(world: World): void {
    if (this.watched % GLANCE === 0) {
      const slot = (this.watched / GLANCE) % GLANCES_KEPT;
      this.glances[slot] = this.simulation.copy(world, this.glances[slot]);
    }
    this.watched++;
  }

  /** The packed input of a bot in this player's place. */
  input(world: World, player: number, skill: Skill): number {
    const glance = Math.max(0, Math.round((this.watched - 1 - REACTION[skill]) / GLANCE));
    const seen = this.glances[glance % GLANCES_KEPT];
    return pack(this.mind(player, skill)({ seen, me: world.players[player], tick: world.tick }));
  }

  private mind(player: number, skill: Skill): Bot<World> {
    const { game, play, tuning } = this.simulation;
    const mind = this.minds.get(player) ?? game.bot({ play, tuning, player, skill, dice: dice(this.seed, player + 1) });
    this.minds.set(player, mind);
    return mind;
  }
}
