// Everything that a client may ask, validated once at the edge. The browser imports only the types.

import { z } from 'zod';
import { MAX_PACKED } from '../core/input.ts';
import { MAX_HANDICAP, MAX_SEATS, ROOM_MODES } from '../match/setup.ts';
import { MAX_CUP_GAMES } from '../standings/cup-programme.ts';
import { REACTIONS } from './chat.ts';
import { MAX_LOCAL_PLAYERS } from './inputs.ts';
import { type InputBatch, MAX_BATCH_TICKS, SPEEDS } from './pacing.ts';
import { ROTATIONS } from './room.ts';
import { MAX_TEAMS, TEAM_COUNTS } from './teams.ts';

const skill = z.literal([0, 1, 2]);
export const key = z.string().min(16).max(64);
/** Longer than any name or line may be: the excess is cut off, not refused. */
const words = z.string().max(1000);

/** The body of `POST /api/rooms`. */
export const NewRoom = z.strictObject({
  game: z.string().max(40),
  mode: z.enum(ROOM_MODES),
  /** Without one, each match takes the latest. */
  rules: z.int().nullish(),
  seats: z.int().optional(),
  /** Adds seats as people arrive, up to the most that the mode has. */
  autoSeats: z.boolean().optional(),
  /** With null there are none, except that in an arena they fill a thin board. */
  bots: z.int().min(0).nullish(),
  skill: skill.optional(),
  /** In an arena. */
  teams: z.literal(TEAM_COUNTS).optional(),
  seed: z.uint32().nullish(),
  settings: z.record(z.string().max(40), z.string().max(40)).optional(),
  daily: z.boolean().optional(),
  listed: z.boolean().optional(),
  open: z.boolean().optional(),
  rotation: z.enum(ROTATIONS).optional(),
  locked: z.boolean().optional(),
  chat: z.boolean().optional(),
});
export type NewRoom = z.infer<typeof NewRoom>;

export const Changes = NewRoom.partial();
export type Changes = z.infer<typeof Changes>;

/** Random, and kept by a browser for one day, so that the daily challenge counts its runs as one person's. */
const dailyId = z.string().min(1).max(64);

/** In percent, for whenever this person plays alone. */
const speed = z.literal(SPEEDS);

export const JoinOptions = z.object({
  name: words.optional(),
  key: key.optional(),
  watch: z.boolean().optional(),
  /** In a party: makes this member an organiser too, whatever their own key is. */
  organiserKey: key.optional(),
  /** Asks that a world with this player alone in it wait for their `inputs` messages. */
  paced: z.boolean().optional(),
  /** This is a controller with no field. It predicts nothing, so its inputs are used as soon as they arrive. */
  pad: z.boolean().optional(),
  /** This is a big screen, which people in front of it can play on with pads. */
  screen: z.boolean().optional(),
  /** This is a program. It is marked as one, and its matches are not ranked. */
  bot: z.boolean().optional(),
  /** Keys that this browser used here before. One whose socket has closed hands its member over to `key`. */
  formerKeys: z.array(key).max(8).optional(),
  dailyId: dailyId.optional(),
  speed: speed.optional(),
  /** For a name that the server makes up. */
  language: z.string().max(40).optional(),
});
export type JoinOptions = z.infer<typeof JoinOptions>;

export const nothing = z.unknown().optional();
const seat = z.int().min(0).lt(MAX_SEATS);
const slot = z.int().min(0).lt(MAX_LOCAL_PLAYERS);

const inputs = z.array(z.int().min(0).max(MAX_PACKED)).min(1).max(MAX_BATCH_TICKS);

export const Batch = z.strictObject({
  stretch: z.uint32(),
  step: z.uint32(),
  inputs,
  more: z
    .array(inputs)
    .max(MAX_LOCAL_PLAYERS - 1)
    .optional(),
  clock: z.uint32().optional(),
}) satisfies z.ZodType<InputBatch>;

export const sessionId = z.string().max(40);

/** The messages that rooms and parties share, and what each carries. */
export const PEOPLE_MESSAGES = {
  away: nothing,
  back: nothing,
  name: words.optional(),
  chat: words,
  react: z.enum(REACTIONS),
  people: z.strictObject({ search: words.optional() }).optional(),
  rename: z.strictObject({ sessionId, name: words, slot: slot.optional() }),
  mute: z.strictObject({ sessionId, muted: z.boolean() }),
  /** A `slot` above 0 takes only that player's place, and keeps nobody out. */
  remove: z.strictObject({ sessionId, slot: slot.optional() }),
  readmit: z.strictObject({ sessionId }),
};
export type PeopleMessageType = keyof typeof PEOPLE_MESSAGES;

/** All of a room's messages. */
export const MESSAGES = {
  ...PEOPLE_MESSAGES,
  ready: nothing,
  unready: nothing,
  sit: nothing,
  stand: nothing,
  addPlayer: z.strictObject({ slot, name: words.optional() }),
  removePlayer: z.strictObject({ slot }),
  namePlayer: z.strictObject({ slot, name: words }),
  unplugged: z.strictObject({ slot }),
  pause: nothing,
  resume: nothing,
  skip: nothing,
  dailyId,
  speed,
  start: nothing,
  configure: Changes,
  bot: z.strictObject({ seat, skill: skill.nullable() }),
  handicap: z.strictObject({ seat, handicap: z.int().min(0).max(MAX_HANDICAP) }),
  team: z.strictObject({ seat, team: z.int().min(0).lt(MAX_TEAMS) }),
  host: z.strictObject({ sessionId }),
  levels: z.strictObject({ first: z.int().min(0).nullable() }),
  cup: z
    .strictObject({
      games: z.array(NewRoom.shape.game).min(1).max(MAX_CUP_GAMES).optional(),
      /** Everyone plays as one team, against a par. */
      coop: z.boolean().optional(),
      /** Also takes in those who are queueing, now or later, as far as they fit. */
      queue: z.boolean().optional(),
      bots: z.int().min(0).optional(),
      skill: skill.optional(),
    })
    .optional(),
  endCup: nothing,
  closeCup: nothing,
};
export type MessageType = keyof typeof MESSAGES;
export type Payload<T extends MessageType> = z.infer<(typeof MESSAGES)[T]>;
