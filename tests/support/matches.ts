import { type Input, NEUTRAL, pack } from '../../shared/core/input.ts';
import {
  defaultSettings,
  type Game,
  type GameEvent,
  latestRules,
  type Skill,
  seatRange,
} from '../../shared/match/game.ts';
import { InputCollector } from '../../shared/match/input-collector.ts';
import { lanesOf, Match } from '../../shared/match/match.ts';
import type { Mode, Settings, Setup } from '../../shared/match/setup.ts';
import { Simulation } from '../../shared/match/simulation.ts';
import type { World } from '../../shared/match/world.ts';
import { writeReplay } from '../../shared/replay/file.ts';
import { Log } from '../../shared/replay/log.ts';

export type Choices = Partial<Omit<Setup, 'settings'>> & { settings?: Partial<Settings> };

export function setupFor(game: Game, mode: Mode = 'solo', choices: Choices = {}): Setup {
  const settings = { ...defaultSettings(game), ...choices.settings } as Settings;
  const seats = seatRange(game, mode)?.minSeats ?? 1;
  return { game: game.id, rules: latestRules(game), mode, seats, seed: 1, ...choices, settings };
}

/** Plays a match to its end with a bot in every seat. */
export function playBots(game: Game, setup: Setup, skill: Skill = 1): Match {
  const match = new Match(game, setup);
  const collector = new InputCollector(match);
  while (!match.result) match.advance(collector.inputs(() => skill));
  return match;
}

/** A world to arrange by hand and step, with no countdown. For tests of rules. */
export function table<W extends World, T>(game: Game<W, T>, mode: Mode = 'solo', choices: Choices = {}) {
  const simulation = new Simulation(game, setupFor(game, mode, choices));
  const world = simulation.start();
  const events: GameEvent[] = [];
  /** Steps `ticks` times, with one held input for each player. */
  const step = (ticks = 1, ...inputs: Partial<Input>[]) => {
    const packed = world.players.map((_, index) => pack({ ...NEUTRAL, ...inputs[index] }));
    for (let tick = 0; tick < ticks; tick++) simulation.step(world, packed, (event) => events.push(event));
  };
  return { simulation, world, tuning: simulation.tuning, config: simulation.config, events, step };
}

/** The replay file of a match of bots, cut short after `longest` ticks. */
export function recordBots(game: Game, setup: Setup, skill: Skill = 1, longest = Infinity): string {
  const match = new Match(game, setup);
  const [collector, log] = [new InputCollector(match), new Log(lanesOf(setup))];
  while (!match.result && match.tick < longest) {
    log.record(collector.inputs(() => skill));
    match.advance(log.at(match.tick));
  }
  if (!match.result) log.commands.push({ tick: match.tick, kind: 'abort', seat: 0 });
  match.apply({ kind: 'abort', seat: 0 });
  const names = match.scores.map((_, seat) => `Bot ${seat + 1}`);
  return writeReplay(match, log, names, '2000-01-01T00:00:00.000Z');
}
