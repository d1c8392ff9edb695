// A party as others see it: its state for everyone, each member's own part, and its summary for the HTTP routes.

import { clamp, range } from '../../shared/core/maths.ts';
import { seconds, toSeconds } from '../../shared/core/units.ts';
import { latestRules } from '../../shared/match/game.ts';
import { HONOURS, type PartySummary, type RunReport, type Standing } from '../../shared/protocol/party.ts';
import { type PartyInfo, PartyState } from '../../shared/protocol/party-state.ts';
import { NO_TEAM } from '../../shared/protocol/teams.ts';
import { PODIUM_PLACES, placesOf } from '../../shared/standings/points.ts';
import type { StandingsRow } from '../../shared/standings/standings.ts';
import { type TeamEntrant, type TeamRow, teamStandingsOf } from '../../shared/standings/teams.ts';
import { blank } from '../../shared/sync/shape.ts';
import type { Member } from '../people/members.ts';
import { type Guest, pointsSoFar } from './guests.ts';
import type { Heat } from './heat.ts';
import type { Party } from './party.ts';
import type { Run } from './run.ts';
import { mailOf, publicNameOf } from './senders.ts';
import { membersOf } from './teams.ts';

const LEADERS = 5;
const ARRIVALS = 48;
/** How long a guest is told where their delivery went. */
const SENT_SHOWN = seconds(3);
const BLANK = blank(PartyState);
const NOBODY = { ...BLANK.climber, team: NO_TEAM };

type Leader = PartyInfo['climber'];

function leaderOf(party: Party, { entrant: guest, place, points, climbed }: StandingsRow<Guest>): Leader {
  const { score = 0, points: gained = 0 } = guest.results[party.heatsPlayed - 1] ?? {};
  return { ...guest.info, place, score, points, gained, climbed };
}

/** The first few of `rows`, which are best first. Nobody is shown to be last, unless that is among the `top` places. */
function bestOf<T extends { place: number }>(rows: T[], describe: (row: T) => Leader, top = 1) {
  const lastPlace = rows.at(-1)?.place ?? 0;
  const shown = rows.slice(0, LEADERS).filter(({ place }) => place < lastPlace || place <= top);
  const tied = rows.slice(shown.length).filter(({ place }) => place === shown.at(-1)?.place);
  return { leaders: shown.map(describe), moreTied: tied.length };
}

function leadersOf(party: Party): Pick<PartyInfo, 'leaders' | 'moreTied'> {
  const { inPlay, standings, stage } = party;
  // A step that is shared is no disgrace, but nobody stands alone on the last.
  const top = stage === 'podium' ? clamp(standings.length - 1, 1, PODIUM_PLACES) : 1;
  if (!inPlay) return bestOf(standings, (row) => leaderOf(party, row), top);
  const ranking = [...inPlay.ranking.values()];
  return bestOf(ranking, ({ run, place, score }) => ({ ...NOBODY, ...run.guest.info, place, score }));
}

function climberOf(party: Party): Leader {
  const most = party.standings.reduce((best, row) => Math.max(best, row.climbed), 1);
  const row = party.stage === 'standings' && party.standings.find(({ climbed }) => climbed === most);
  return row ? leaderOf(party, row) : NOBODY;
}

/** In a ring, so that an arrival changes one entry and not all of them. */
function arrivalsOf({ stage, attendance: { guests } }: Party): PartyInfo['arrivals'] {
  const ring: Guest[] = [];
  if (stage === 'lobby') for (const [index, guest] of guests.list.entries()) ring[index % ARRIVALS] = guest;
  return ring.map(({ info }) => info);
}

/** During a heat or an arena, they are as if it ended now. */
function teamRaceOf({ attendance, inPlay, finale, heatsPlayed, teamStandings, stage }: Party): TeamRow<TeamEntrant>[] {
  const ranking = stage === 'heat' && inPlay && [...inPlay.ranking.values()];
  const now = ranking ? pointsSoFar(ranking.map(({ run, score }) => ({ guest: run.guest, score }))) : finale?.points;
  if (!now) return teamStandings;
  const entrants = attendance.guests.list.map((guest) => {
    const points = now.get(guest);
    const latest = points === undefined ? null : { score: points, points, replayId: null };
    return { team: guest.team, results: [...range(heatsPlayed).map((heat) => guest.results[heat]), latest] };
  });
  return teamStandingsOf(entrants, heatsPlayed + 1);
}

function teamRowsOf(party: Party): PartyInfo['teamRows'] {
  const race = party.programme.teams > 0 ? teamRaceOf(party) : [];
  return party.earlierTeamPoints.map((earlier, team) => {
    const { place = 0, points = 0, heats = [] } = race.find((row) => row.team === team) ?? {};
    const size = membersOf(party.attendance.guests, team).length;
    return { size, place, points, gained: heats.at(-1)?.points ?? 0, evening: earlier + points };
  });
}

function eveningOf({ isRunning, standings, attendance }: Party): Leader[] {
  const guests = isRunning ? [] : attendance.guests.all.filter(({ removed }) => !removed);
  if (!guests.some(({ earlierPoints }) => earlierPoints > 0)) return [];
  const latest = new Map(standings.map(({ entrant, points }) => [entrant, points]));
  const totals = guests.map((guest) => guest.earlierPoints + (latest.get(guest) ?? 0));
  const rows = placesOf(totals).map((place, at) => ({ guest: guests[at], place, points: totals[at] }));
  rows.sort((a, b) => a.place - b.place);
  return bestOf(rows, ({ guest, ...total }) => ({ ...NOBODY, ...guest.info, ...total })).leaders;
}

function honoursOf({ stage, feats }: Party): PartyInfo['honours'] {
  return (stage === 'podium' ? HONOURS : []).flatMap((kind) => {
    const [guest] = [...feats].find(([, feat]) => feat.kind === kind) ?? [];
    return guest ? { ...guest.info, kind } : [];
  });
}

export function partyInfoOf(party: Party): PartyInfo {
  const { stage, inPlay, finale, hold, game, stretch, attendance } = party;
  return {
    ...{ ...party.programme, stage, stretch },
    secondsLeft: toSeconds((finale ?? inPlay ?? party).ticksLeft),
    hold: hold?.reason ?? '',
    resumeIn: toSeconds(hold?.left),
    heat: party.heatIndex + 1,
    game: game.id,
    rules: inPlay?.setup.rules ?? latestRules(game),
    seed: inPlay?.setup.seed ?? 0,
    guests: attendance.guests.list.length,
    bots: attendance.guests.list.length - attendance.guests.people,
    maxGuests: party.deps.maxGuests,
    arrivals: arrivalsOf(party),
    ...leadersOf(party),
    climber: climberOf(party),
    twist: stage === 'practice' || stage === 'heat' ? party.twist : '',
    flights: inPlay?.flights.info ?? [],
    raid: finale?.raid ?? BLANK.raid,
    teamRows: teamRowsOf(party),
    evening: eveningOf(party),
    honours: honoursOf(party),
    finalCode: finale?.code ?? '',
    finalPhase: finale?.phase ?? '',
    placedByFinal: party.results.placedByFinal,
    resultsId: party.results.publicId,
    nextCode: party.nextCode,
  };
}

export function standingOf(party: Party, member: Member): Standing {
  const { attendance, standings, teamStandings, heatsPlayed, finale } = party;
  const guest = attendance.guests.of(member);
  const row = standings.find((each) => each.entrant === guest);
  const { place = 0, points = 0, climbed = 0, dropped = -1 } = row ?? {};
  const turnedAway = attendance.turnedAway.get(member);
  const teamHeats = teamStandings.find(({ team }) => team === guest?.team)?.heats ?? [];
  return {
    ...{ organiser: attendance.isHost(member), guestId: guest?.id ?? 0, team: guest?.team ?? null },
    ...(turnedAway && { turnedAway }),
    ...{ place, of: standings.length, points, climbed, dropped },
    heats: Array.from({ length: heatsPlayed }, (_, heat) => {
      const result = guest?.results[heat];
      return result && row ? { ...result, place: row.heatPlaces[heat] } : null;
    }),
    added: teamHeats.map(({ counted }, heat) => (guest && counted.includes(guest) && guest.results[heat]?.points) || 0),
    evening: (guest?.earlierPoints ?? 0) + points,
    finalCode: finale?.codeFor?.(guest) ?? '',
    ...(guest && party.stage === 'podium' && { feat: party.feats.get(guest) }),
  };
}

export function runReportOf(
  { stretch, attendance: { guests } }: Party,
  heat: Heat,
  run: Run,
  withWorld: boolean,
): RunReport {
  const { place = heat.ranking.size + 1, above } = heat.ranking.get(run.guest) ?? {};
  const steps = run.log.ticks;
  const { lastSent, mailbox } = run;
  const hasNewMail = run.mailSent !== mailbox.version;
  run.mailSent = mailbox.version;
  if (withWorld) run.correctionsSent = run.timeline.corrections;
  return {
    ...{ stretch, duration: run.setup.duration, steps, behind: heat.clock - run.offset - steps },
    ...{ score: run.score, place, of: Math.max(place, heat.ranking.size) },
    ...(above && { above: { name: above.guest.name, score: above.score } }),
    ...(hasNewMail && mailOf(run, guests)),
    ...(lastSent &&
      heat.clock - lastSent.at < SENT_SHOWN && { sent: { parcel: lastSent.parcel, to: publicNameOf(lastSent.to) } }),
    ...(run.failed ? { failed: true } : withWorld && { world: run.match.world }),
  };
}

export function partySummaryOf(party: Party): Omit<PartySummary, 'code' | 'url'> {
  return {
    ...{ stage: party.stage, heat: party.heatIndex + 1, heats: party.programme.games.length, game: party.game.id },
    guests: party.attendance.guests.list.length,
    resultsId: party.results.publicId || null,
  };
}
