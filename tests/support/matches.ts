import { type Input, NEUTRAL, pack } from '../../shared/core/input.ts';
import { seconds } from '../../shared/core/units.ts';
import { FORMATS, lanesOf } from '../../shared/formats/index.ts';
import { type Game, latestRules, type Skill } from '../../shared/match/game.ts';
import { InputCollector } from '../../shared/match/input-collector.ts';
import { Match } from '../../shared/match/match.ts';
import { defaultSettingsFor, seatRange } from '../../shared/match/modes.ts';
import type { Mode, Settings, Setup } from '../../shared/match/setup.ts';
import { MODES } from '../../shared/match/setup.ts';
import { Simulation } from '../../shared/match/simulation.ts';
import type { GameEvent } from '../../shared/match/stage.ts';
import type { World } from '../../shared/match/world.ts';
import { writeReplay } from '../../shared/replay/file.ts';
import { Log, type LoggedCommand } from '../../shared/replay/log.ts';

export type Choices = Partial<Omit<Setup, 'settings'>> & { settings?: Partial<Settings> };

export const latestRuleset = (game: Game) => game.rules[latestRules(game)];

/** The last choice of each setting that is a ruleset's own. */
export function lastChoices({ settings: { length: _length, difficulty: _difficulty, ...own } }) {
  return Object.fromEntries(Object.entries(own).map(([name, { choices }]) => [name, choices.at(-1)]));
}

/** A room's modes under these rules, and the heat if they have one. */
export const allModesOf = (ruleset) =>
  MODES.flatMap((id) => (seatRange(ruleset, id) ? { id, ...seatRange(ruleset, id) } : []));

export function setupFor(game: Game, mode: Mode = 'solo', choices: Choices = {}): Setup {
  const { rules = latestRules(game) } = choices;
  const settings = { ...defaultSettingsFor(game.rules[rules], mode), ...choices.settings } as Settings;
  const seats = seatRange(game.rules[rules], mode)?.minSeats ?? 1;
  const duration = FORMATS[mode].duration === 'required' ? { duration: seconds(63) } : {};
  return { game: game.id, rules, mode, seats, seed: 1, ...duration, ...choices, settings };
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

/** The replay file of a match of bots, cut short after `longest` ticks. `commands` are applied on the way. */
export function recordBots(
  game: Game,
  setup: Setup,
  skill: Skill = 1,
  longest = Infinity,
  commands: LoggedCommand[] = [],
): string {
  const match = new Match(game, setup);
  const [collector, log] = [new InputCollector(match), new Log(lanesOf(setup))];
  const script: LoggedCommand[] = [...commands, { tick: longest, kind: 'abort', seat: 0 }];
  while (!match.result) {
    log.record(collector.inputs(() => skill));
    match.advance(log.at(match.tick));
    for (const command of script) {
      if (command.tick !== match.tick || match.result) continue;
      log.commands.push(command);
      match.apply(command);
    }
  }
  const names = match.scores.map((_, seat) => `Bot ${seat + 1}`);
  return writeReplay(match, log, names, '2000-01-01T00:00:00.000Z');
}
