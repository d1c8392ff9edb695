// The replay file. docs/replays.md documents the format.

import { deflateSync, Inflate, strFromU8 } from 'fflate';
import { z } from 'zod';
import fieldProblems from '#text/reasons-fields';
import t from '#text/reasons-replay';
import { decodeText } from '../core/decode-text.ts';
import { FORMATS, lanesOf } from '../formats/index.ts';
import { MAX_SENDERS, PARCELS } from '../match/deliveries.ts';
import type { Game } from '../match/game.ts';
import { COMMANDS, type Command, MAX_TICKS, type Match } from '../match/match.ts';
import { seatRange, takesLevels } from '../match/modes.ts';
import { MAX_HANDICAP, MAX_SEATS, MODES, type Settings, type Setup } from '../match/setup.ts';
import { setupProblem } from '../match/validate.ts';
import { MAX_REPLAY_BYTES } from '../protocol/limits.ts';
import { type Cause, ExplainedError, explain } from '../protocol/reasons.ts';
import { MAX_TEAMS } from '../protocol/teams.ts';
import { causeOf } from '../protocol/validation.ts';
import { Log, type LoggedCommand } from './log.ts';

// Browsers and Node both have these.
declare function atob(text: string): string;
declare function btoa(text: string): string;

const FORMAT = '2up-replay';
/** Format 2 adds late inputs, arenas, and a heat's deliveries, twist and help. What format 1 can hold is still written so. */
const VERSION = 2;
/** Loaded levels kept beyond the last that was reached, for whoever races the run and gets further. */
const LEVELS_AHEAD = 100;
export const MAX_COMMANDS = 10_000;
/** An hour of 16 players, or nearly five minutes of 200. */
const MAX_INPUTS = 16 * MAX_TICKS;
/** No honest log comes near this: it allows every input to differ from the one before. */
const MAX_BYTES_PER_INPUT = 6;
/** Inflated a little at a time, so that a bomb is stopped before it has grown. */
const INFLATE_STEP = 2048;
/** A party's replays are public, so a guest's help is no field for anyone to read: it is packed with the inputs, after this. */
const HELP_MARK = 0;

/** Why a file is not a replay that this release can play. */
export class ReplayError extends ExplainedError<typeof t.errors> {
  constructor(...cause: Cause<typeof t.errors>) {
    super(t.errors, cause);
  }
}

const damaged = (problem: Cause<typeof fieldProblems>): ReplayError =>
  new ReplayError('damagedField', { problem: explain(fieldProblems, problem).message });

const seat = z.int().min(0).lt(MAX_SEATS);
const team = z.int().min(0).lt(MAX_TEAMS);
const text = z.string().max(300);
const level = z.object({ name: text, author: text, bricks: z.int().min(1), grid: z.string().max(4096) });

const details = { parcel: z.enum(PARCELS).optional(), sender: z.int().min(0).optional(), team: team.optional() };

const Fields = z.object({
  game: text,
  rules: z.int(),
  mode: z.enum(MODES),
  seats: z.int(),
  settings: z.record(text, text),
  seed: z.uint32(),
  levels: z.object({ count: z.int().min(1).max(1000), list: z.array(level).min(1).max(1000) }).optional(),
  handicaps: z.array(z.int().min(0).max(MAX_HANDICAP)).optional(),
  teams: z.array(team).optional(),
  duration: z.int().min(1).max(MAX_TICKS).optional(),
  deliveries: z.boolean().optional(),
  twist: text.optional(),
  names: z.array(text),
  senders: z.array(text).max(MAX_SENDERS).optional(),
  playedAt: z.iso.datetime({ offset: true }),
  ticks: z.int().min(0).max(MAX_TICKS),
  scores: z.array(z.uint32()),
  hash: text,
  commands: z.array(z.object({ tick: z.int().min(0), kind: z.enum(COMMANDS), seat, ...details })).max(MAX_COMMANDS),
  inputs: z.string(),
});

export interface Replay {
  game: Game;
  setup: Setup;
  log: Log;
  names: string[];
  /** Whom its `deliver` commands are from. */
  senders: string[];
  playedAt: string;
  scores: number[];
  hash: string;
  /** The file itself. */
  text: string;
}

export function writeReplay(
  match: Match,
  log: Log,
  names: readonly string[],
  playedAt: string,
  senders?: string[],
): string {
  const { game, rules, mode, seats, settings, seed, levels, handicaps, teams, duration, deliveries, twist } =
    match.setup;
  const reached = 1 + Math.max(...match.worlds.map((world) => world.stage));
  const [help] = (mode === 'heat' && handicaps) || [];
  const inputs = help ? Uint8Array.from([HELP_MARK, help, ...log.encode()]) : log.encode();
  const fields: z.infer<typeof Fields> = {
    ...{ game, rules, mode, seats, settings, seed },
    levels: levels && { count: levels.count, list: levels.list.slice(0, reached + LEVELS_AHEAD) },
    handicaps: help ? undefined : handicaps,
    ...{ duration, names: [...names], playedAt, ticks: log.ticks, scores: match.scores, hash: match.hash() },
    ...{ teams, deliveries, twist, senders },
    commands: log.commands,
    inputs: btoa(strFromU8(deflateSync(inputs), true)),
  };
  const needsFormat2 = log.hasLateInputs || deliveries || twist || help || match.format.crowd;
  return `${JSON.stringify({ format: FORMAT, version: needsFormat2 ? 2 : 1, ...fields })}\n`;
}

function inflate(packed: Uint8Array, limit: number): Uint8Array {
  const bytes = new Uint8Array(limit);
  let size = 0;
  const stream = new Inflate((chunk) => {
    if (size + chunk.length > limit) throw new ReplayError('inputsTooLong');
    bytes.set(chunk, size);
    size += chunk.length;
  });
  for (let at = 0; at < packed.length; at += INFLATE_STEP) {
    stream.push(packed.subarray(at, at + INFLATE_STEP), at + INFLATE_STEP >= packed.length);
  }
  return bytes.subarray(0, size);
}

function parse(source: string): z.infer<typeof Fields> & { version: number } {
  if (!source.includes(`"${FORMAT}"`)) throw new ReplayError('notAReplay');
  let json: { format?: unknown; version?: unknown } | null;
  try {
    json = JSON.parse(source);
  } catch {
    throw new ReplayError('replayCutOff');
  }
  if (json?.format !== FORMAT) throw new ReplayError('notAReplay');
  if (typeof json.version === 'number' && json.version > VERSION)
    throw new ReplayError('newerFormat', { format: json.version });
  const fields = Fields.extend({ version: z.int().min(1) }).safeParse(json);
  if (!fields.success) throw damaged(causeOf(fields.error, 'file'));
  return fields.data;
}

/** How many seats the match has at its end. Throws if a command is for a seat or a tick that it does not have. */
function seatsAfter(commands: readonly LoggedCommand[], { mode, seats }: Setup, ticks: number): number {
  let count = seats;
  for (const { kind, seat, tick } of [...commands].sort((a, b) => a.tick - b.tick)) {
    if (kind === 'join' && seat === count) count++;
    if (seat >= count || tick > ticks || (kind === 'join' && !FORMATS[mode].crowd))
      throw new ReplayError('damagedCommands');
  }
  return count;
}

/** Throws a ReplayError. It checks the form only; `verify` checks the scores. */
export function readReplay(bytes: Uint8Array, games: readonly Game[]): Replay {
  if (bytes.length > MAX_REPLAY_BYTES) throw new ReplayError('replayTooLarge');
  const source = decodeText(bytes);
  const { version, names, senders = [], playedAt, ticks, scores, hash, commands, inputs, ...fields } = parse(source);
  const { rules, mode, levels, deliveries } = fields;
  // `setupProblem` checks the settings against the replay's own rules.
  const setup: Setup = { ...fields, settings: fields.settings as Settings };
  const game = games.find(({ id }) => id === setup.game);
  if (!game) throw new ReplayError('newerGame', { game: setup.game });
  if (!game.rules[rules]) throw new ReplayError('newerRules', { game: setup.game, rules });
  const problem = setupProblem(game, setup);
  if (problem) throw damaged(problem);
  const seats = seatsAfter(commands, setup, ticks);
  const most = seatRange(game.rules[rules], mode)?.maxSeats ?? 0;
  if (names.length !== seats || scores.length !== seats || seats > most) throw new ReplayError('damagedSeats');
  if (ticks * seats > MAX_INPUTS) throw new ReplayError('inputsTooLong');
  const isDeliverable = ({ parcel, sender = Infinity }: Command) => deliveries && parcel && sender < senders.length;
  if (commands.some((command) => command.kind === 'deliver' && !isDeliverable(command)))
    throw new ReplayError('damagedDeliveries');
  if (levels && !(takesLevels(game, mode) && levels.list.every((each) => game.levels?.accepts(each))))
    throw new ReplayError('damagedLevels');
  const log = new Log(lanesOf(setup));
  try {
    const packed = Uint8Array.from(atob(inputs), (letter) => letter.charCodeAt(0));
    const lanes = lanesOf({ mode, seats });
    const runs = inflate(packed, (ticks + 1) * lanes * MAX_BYTES_PER_INPUT);
    const help = version > 1 && mode === 'heat' && runs[0] === HELP_MARK ? runs[1] : 0;
    if (help > 0) setup.handicaps = [help];
    if (help > MAX_HANDICAP || setupProblem(game, setup)) throw new Error('the rules have no such help');
    log.append(runs.subarray(help > 0 ? 2 : 0), ticks, lanes);
    const { field, window } = game.rules[rules];
    const mayBeLate = version > 1 && window && log.lanes > 1;
    if (log.widestAim > field.width || (log.hasLateInputs && !mayBeLate)) throw new Error('an input is out of range');
  } catch (error) {
    throw error instanceof ReplayError ? error : new ReplayError('damagedInputs');
  }
  log.commands = commands;
  return { game, setup, log, names, senders, playedAt, scores, hash, text: source };
}
