// A cup's part of a room's state. docs/api.md describes it.
import { schema, t } from '@colyseus/schema';
import type { Plain } from '../sync/shape.ts';

/** `results` is the moment after a match, and `standings` the wait for the next. */
export type CupStage = 'standings' | 'match' | 'results' | 'podium';

const CupPlayerState = schema(
  {
    /** From 0, and the same for the whole cup. */
    id: t.uint8(),
    /** Empty for one of the room's own bots. */
    sessionId: t.string(),
    bot: t.boolean(),
    slot: t.uint8(),
    name: t.string(),
    /** −1 while they have none. */
    seat: t.int8(),
    /** Equal points share a place. */
    place: t.uint8(),
    points: t.uint16(),
    /** In the last match: their score, its points (0 if they missed it), and the places that they gained. */
    score: t.uint32(),
    gained: t.uint8(),
    climbed: t.int8(),
  },
  'CupPlayer',
);

const RoundState = schema({ score: t.uint32(), par: t.uint32() }, 'CupRound');

export const CupState = schema(
  {
    /** Empty while no cup is on. */
    stage: t.string<'' | CupStage>(),
    /** A game for each match, and how many of those have been played. */
    games: t.array('string'),
    played: t.uint8(),
    /** The last match was added because first place was tied. On the podium, it has been played. */
    tieBreak: t.boolean(),
    /** How long a turn lasts in this match, or 0 if it is as long as usual. */
    turnSeconds: t.uint8(),
    /** Until the cup moves on by itself, or 0 while it waits for as long as it takes. */
    secondsLeft: t.uint8(),
    /** Best first. */
    players: t.array(CupPlayerState),
    /** Empty until the results are saved. */
    resultsId: t.string(),
    /** A newcomer who sends `sit` joins it, from the next match on. */
    open: t.boolean(),
    /** Everyone is one team. It then has the team's score in each match played, and the par of the next or current one. */
    coop: t.boolean(),
    rounds: t.array(RoundState),
    par: t.uint32(),
  },
  'Cup',
);
export type CupInfo = Plain<typeof CupState>;
