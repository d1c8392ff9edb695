// All that a room tells its clients. docs/api.md describes it for bot writers.

import { schema, t } from '@colyseus/schema';
import type { RoomMode } from '../match/setup.ts';
import { WorldState } from '../match/world.ts';
import type { Plain } from '../sync/shape.ts';
import { CupState } from './cup.ts';
import { SLOT_FIELDS } from './inputs.ts';
import type { Phase, Rotation, Unranked } from './room.ts';

/** An `InputFrame` on the wire. */
export const inputFields = () => ({
  ...{ x: t.int8(), y: t.int8(), fire: t.boolean(), aim: t.uint16() },
  ...Object.fromEntries(SLOT_FIELDS.map((name) => [name, t.uint16()])),
});

/** A free seat has no name. */
const SeatState = schema(
  {
    sessionId: t.string(),
    name: t.string(),
    score: t.uint32(),
    ready: t.boolean(),
    /** One of the room's own bots, or with a `sessionId` a program that has declared itself. */
    bot: t.boolean(),
    skill: t.uint8(),
    connected: t.boolean(),
    away: t.boolean(),
    /** Seconds left to press Ready before the seat passes on, or 0. */
    readyIn: t.uint8(),
    /** Which of the players on that connection sits here, from 0. */
    slot: t.uint8(),
    /** How much help this seat gets, from 0, in a mode that has handicaps. */
    handicap: t.uint8(),
    /** Just after a match: the place in the queue that they are about to go to, from 1, or 0 if they stay. */
    queueingAt: t.uint16(),
    /** Played from a phone that shows no field, by someone who is looking at another screen. */
    pad: t.boolean(),
    /** From 0, or `NO_TEAM`. */
    team: t.int8(),
  },
  'Seat',
);

/** Someone in the current or last match. Seats change hands after a match; these stay until the next. */
const EntrantState = schema(
  {
    sessionId: t.string(),
    name: t.string(),
    bot: t.boolean(),
    /** Up to date once the match is over, and between turns. During play the world has the score. */
    score: t.uint32(),
    won: t.boolean(),
    /** Left, or in `turns` has no lives. */
    out: t.boolean(),
    /** A bot is playing for them. */
    minded: t.boolean(),
    wantsSkip: t.boolean(),
    /** Always 1. Programs written for earlier releases may read it. */
    slack: t.uint8(),
    /** How much help this seat gets in versus, from 0. */
    handicap: t.uint8(),
    /** Once they have given up, `sessionId` is empty and this has it. */
    formerSessionId: t.string(),
    slot: t.uint8(),
    /** In `turns`: they have had their last turn, so their score can win even if they leave. */
    finished: t.boolean(),
    /** The match's `rank`, if that is theirs: a team's, or in a contest that of the best score. Otherwise 0. */
    rank: t.uint32(),
    team: t.int8(),
  },
  'Entrant',
);

const MatchState = schema(
  {
    /** Changes whenever the world does not follow on from the last one: a new match or turn, or after a pause. */
    stretch: t.uint32(),
    rules: t.uint16(),
    seed: t.uint32(),
    entrants: t.array(EntrantState),
    /** The seat of the world's first player. */
    firstSeat: t.uint8(),
    /** In `turns`: the round, how many there are (0 for no limit), and who is still to play in it. */
    round: t.uint16(),
    rounds: t.uint8(),
    waiting: t.array('uint8'),
    pause: t.string<'' | 'asked' | 'absent' | 'restart' | 'screen'>(),
    pausedBy: t.uint8(),
    /** Seconds until play resumes by itself, or 0. */
    resumeIn: t.uint16(),
    outcome: t.string<'' | 'won' | 'lost' | 'decided' | 'failed'>(),
    record: t.string<'' | 'saving' | 'retrying' | 'saved' | 'lost'>(),
    replayId: t.string(),
    unranked: t.string<'' | Unranked>(),
    /** The score table that it belongs to, and its all-time place there (0 if it has none). */
    board: t.string(),
    rank: t.uint32(),
    /** It ended because its last level was skipped, which nobody wins. */
    skipped: t.boolean(),
    /** Why the next match would not be ranked, as things stand. */
    nextUnranked: t.string<'' | Unranked>(),
    /** The pause was asked for because the gamepad of the player in `pausedBy` has gone. */
    unplugged: t.boolean(),
    /** Any player may end this pause, and not only the one in `pausedBy`. */
    anyoneResumes: t.boolean(),
    /** Several share first place in a contest. Each has `won` set, but none has a win. */
    draw: t.boolean(),
    /** How many of the entrants' seats it began with. */
    starters: t.uint8(),
    /** In percent: how fast the clock runs. */
    speed: t.uint8(),
  },
  'Match',
);

const LevelState = schema({ name: t.string(), author: t.string(), bricks: t.uint16(), grid: t.string() }, 'Level');

/** The loaded level set, if `hash` is not empty. */
const LevelsState = schema(
  {
    hash: t.string(),
    /** Where in the set play starts, and how many playable levels there are from there. */
    first: t.uint16(),
    count: t.uint16(),
    current: LevelState,
    next: LevelState,
  },
  'Levels',
);

const SettingState = schema({ name: t.string(), value: t.string() }, 'Setting');
const QueuerState = schema({ sessionId: t.string(), name: t.string(), slot: t.uint8(), bot: t.boolean() }, 'Queuer');
const TallyState = schema({ name: t.string(), played: t.uint16(), wins: t.uint16(), bot: t.boolean() }, 'Tally');

const infoFields = () => ({
  phase: t.string<Phase>(),
  game: t.string(),
  mode: t.string<RoomMode>(),
  settings: t.array(SettingState),
  /** The host's sessionId, or empty. */
  host: t.string(),
  seats: t.array(SeatState),
  /** The first `QUEUE_LISTED`. The others are told their places in their profiles. */
  queue: t.array(QueuerState),
  /** Everyone connected who has no seat: those in the queue too, and strangers. */
  spectators: t.uint16(),
  rotation: t.string<Rotation>(),
  listed: t.boolean(),
  /** While it is listed, strangers can join. */
  open: t.boolean(),
  locked: t.boolean(),
  chat: t.boolean(),
  daily: t.boolean(),
  seeded: t.boolean(),
  /** Everyone is ready, but the server has all the matches that it can run. */
  crowdedOut: t.boolean(),
  tally: t.array(TallyState),
  levels: LevelsState,
  match: MatchState,
  /** How many big screens are showing the room. */
  screens: t.uint16(),
  cup: CupState,
  /** The owner's sessionId. They have a host's powers also while someone else stands in as `host`. */
  owner: t.string(),
  /** The length of the whole queue. */
  queued: t.uint32(),
  /** The big screen is hidden or gone, and play waits for it. */
  awaitsScreen: t.boolean(),
  /** How many seats there are. An arena lists only those that have been taken. */
  capacity: t.uint8(),
  /** An arena's: how many teams it has, or 0, and how many bots, or −1 for as many as a thin board needs. */
  teams: t.uint8(),
  bots: t.int16(),
  /** How many of the `spectators` came by the watch code, and so can never have a seat. */
  strangers: t.uint16(),
});

/** All of a room's state that changes seldom. */
export const RoomInfoState = schema(infoFields(), 'RoomInfo');
export type RoomInfo = Plain<typeof RoomInfoState>;

const CommandState = schema({ step: t.uint32(), kind: t.string(), seat: t.uint8(), team: t.int8() }, 'Command');

/** How the world stands against the clock, and all that a client needs to simulate it. */
export const PaceState = schema(
  {
    /** Ticks by which the clock is ahead of the world. */
    behind: t.uint8(),
    /** Changes whenever the world has gone another way than the players' batches alone would take it. */
    corrections: t.uint16(),
    /** The most that `behind` can be. */
    window: t.uint8(),
    /** The most inputs that a client should gather before it sends them. */
    batch: t.uint8(),
    /**
     * How many steps the world has taken since the last patch, and their inputs: a log's encoding, in base64. A crowd's
     * has each change that is newly known, as three numbers: its player less the one before, its step less the last
     * patch's, and the input.
     */
    steps: t.uint16(),
    inputs: t.string(),
    /** The players whose inputs are late. */
    stalled: t.array('uint8'),
    /** By player, in ticks: how far behind the `clock` of their last batch was when it came. */
    roundTrips: t.array('uint8'),
    /** In a crowd: the commands since the last patch, and the hash of the world that it all leads to. */
    commands: t.array(CommandState),
    hash: t.uint32(),
  },
  'Pace',
);
export type Pace = Plain<typeof PaceState>;

/** The root is never replaced. `world` holds whichever game's subclass is in play, for the clients that need it. */
export const RoomState = schema(
  { ...infoFields(), world: t.ref(WorldState).optional().view(), pace: PaceState },
  'Room',
);
export type RoomState = InstanceType<typeof RoomState>;
