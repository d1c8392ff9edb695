// What a party tells everyone. Its size does not grow with the number of guests: each is sent their own part apart.
import { schema, t } from '@colyseus/schema';
import type { Parcel } from '../match/deliveries.ts';
import type { Plain } from '../sync/shape.ts';
import type { FinaleKind, HONOURS, PartyStage } from './party.ts';
import { RaidState } from './raid.ts';

/** Without teams, `team` is −1. */
const guestFields = () => ({ guestId: t.uint32(), name: t.string(), bot: t.boolean(), team: t.int8() });

const ArrivalState = schema(guestFields(), 'Arrival');

const LeaderState = schema(
  {
    ...guestFields(),
    place: t.uint16(),
    /** In the current or last heat. */
    score: t.uint32(),
    /** In all, and from the last heat. */
    points: t.uint16(),
    gained: t.uint8(),
    /** Places gained in the last heat. */
    climbed: t.int16(),
  },
  'Leader',
);

const HonourState = schema({ ...guestFields(), kind: t.string<(typeof HONOURS)[number]>() }, 'Honour');

const TeamState = schema(
  {
    size: t.uint16(),
    /** 0 until it has played. During a heat these three are as if it ended now. */
    place: t.uint8(),
    points: t.uint32(),
    gained: t.uint32(),
    /** In all of this evening's programmes since the teams were dealt. */
    evening: t.uint32(),
  },
  'Team',
);

const FlightState = schema(
  { number: t.uint16(), parcel: t.string<Parcel>(), from: t.string(), to: t.string() },
  'Flight',
);

export const PartyState = schema(
  {
    stage: t.string<PartyStage>(),
    /** Whole seconds left of the stage, a heat's countdown included, or 0 where it has no fixed end. */
    secondsLeft: t.uint16(),
    /** Why the clock stands still, and the seconds until it runs again, or 0 while that is not known. */
    hold: t.string<'' | 'organiser' | 'restart'>(),
    resumeIn: t.uint8(),

    /** The programme: a game for each heat. */
    games: t.array('string'),
    heatSeconds: t.uint8(),
    final: t.boolean(),
    finale: t.string<FinaleKind>(),
    teams: t.uint8(),
    attacks: t.boolean(),
    twists: t.boolean(),
    locked: t.boolean(),
    chat: t.boolean(),
    madeUpNames: t.boolean(),

    /** From 1, and its game and rules. In the lobby it is the first. */
    heat: t.uint8(),
    game: t.string(),
    rules: t.uint16(),
    /** The id of its twist, from its practice on, or empty. */
    twist: t.string(),
    /** 0 until the heat starts. */
    seed: t.uint32(),
    /** Changes with every heat. */
    stretch: t.uint32(),

    /** Counts. `guests` includes the bots. */
    guests: t.uint16(),
    bots: t.uint16(),
    maxGuests: t.uint16(),
    /** The latest to arrive, in a ring: a new one takes the place of the oldest. Empty outside the lobby. */
    arrivals: t.array(ArrivalState),
    /** Up to five, by score in a heat and otherwise by place. Whoever is last is not in it. */
    leaders: t.array(LeaderState),
    /** How many more share the place of the last of `leaders`. */
    moreTied: t.uint16(),
    /** Whoever climbed most in the last heat, if `guestId` is not 0. */
    climber: LeaderState,
    /** Some of the latest deliveries, one a second at most. A new one takes the place of the oldest. */
    flights: t.array(FlightState),
    raid: RaidState,
    /** By team. */
    teamRows: t.array(TeamState),
    /** In the lobby and on the podium, once a second programme has been played or is to be: the best by all their points. */
    evening: t.array(LeaderState),
    /** On the podium: one guest for each of these feats that anyone has. */
    honours: t.array(HonourState),

    /** The code of the finale's arena, if it has only one. Each guest's is in their `standing`. */
    finalCode: t.string(),
    finalPhase: t.string<'' | 'calling' | 'playing' | 'over'>(),
    /** On a podium that release 2 stored: how many of the first places its final decided. */
    placedByFinal: t.uint8(),
    /** Empty until the results are saved. */
    resultsId: t.string(),
    /** On the podium: the code of the party that the organiser has moved on to, for everyone to follow. */
    nextCode: t.string(),
  },
  'Party',
);
export type PartyInfo = Plain<typeof PartyState>;
