// Everything that a client may ask of a party, beside the messages that it shares with rooms.
import { z } from 'zod';
import { FINALES, HEAT_SECONDS, MAX_HEATS } from './party.ts';
import { key, nothing, sessionId } from './requests.ts';
import { readCode } from './room-code.ts';
import { MAX_TEAMS, TEAM_COUNTS } from './teams.ts';

const team = z
  .int()
  .min(0)
  .max(MAX_TEAMS - 1);

const programme = {
  games: z.array(z.string().max(40)).min(1).max(MAX_HEATS),
  heatSeconds: z.int().min(HEAT_SECONDS.min).max(HEAT_SECONDS.max),
  final: z.boolean(),
  finale: z.enum(FINALES),
  teams: z.literal(TEAM_COUNTS),
  attacks: z.boolean(),
  twists: z.boolean(),
  bots: z.int().min(0),
};
const switches = { locked: z.boolean(), chat: z.boolean(), madeUpNames: z.boolean() };

export const PartyChanges = z.strictObject({ ...programme, ...switches }).partial();
export type PartyChanges = z.infer<typeof PartyChanges>;

/** The body of `POST /api/parties`. */
export const NewParty = PartyChanges.extend({ key });
export type NewParty = z.infer<typeof NewParty>;

/** Each party message, and what it carries. */
export const PARTY_MESSAGES = {
  /** A watcher becomes a guest, and a guest a watcher. */
  sit: nothing,
  stand: nothing,
  /** A paced guest has the heat's game on screen. The answer is a `RunReport`. */
  play: nothing,
  /** Turns the `boards` messages on or off. */
  boards: z.boolean(),
  /** In the lobby, a guest changes to this team. */
  team,

  start: nothing,
  hold: nothing,
  resume: nothing,
  next: nothing,
  end: nothing,
  configure: PartyChanges,
  /** Asks who is in which team, moves one of them, and deals them all again. */
  teams: nothing,
  move: z.strictObject({ guestId: z.int().min(1), team }),
  shuffle: nothing,
  /** Gives a guest help in their heats from the next one on, or takes it away. */
  help: z.strictObject({ sessionId, helped: z.boolean() }),
  /** From the podium, sends everyone on to the party with this code. */
  moveOn: z.string().refine((code) => readCode(code) === code, 'notACode'),
};
export type PartyMessageType = keyof typeof PARTY_MESSAGES;
export type PartyPayload<T extends PartyMessageType> = z.infer<(typeof PARTY_MESSAGES)[T]>;
