// A room as others see it: its state for clients, and its summary for the HTTP routes.

import { toSeconds } from '../../shared/core/units.ts';
import type { Match } from '../../shared/match/match.ts';
import type { Level } from '../../shared/match/setup.ts';
import type { RoomDescription } from '../../shared/protocol/api.ts';
import { CupState } from '../../shared/protocol/cup.ts';
import { FULL_SPEED } from '../../shared/protocol/pacing.ts';
import { QUEUE_LISTED } from '../../shared/protocol/people.ts';
import type { RoomInfo } from '../../shared/protocol/state.ts';
import { NO_TEAM } from '../../shared/protocol/teams.ts';
import { blank } from '../../shared/sync/shape.ts';
import { switchesOf } from './config.ts';
import type { LiveMatch } from './live-match.ts';
import { hasHandicaps, nameAt, whyUnranked } from './new-match.ts';
import type { Room } from './room.ts';
import { rotatingOut } from './rotation.ts';
import { hasPerson, isBot, isFree, nameOf, type Seat } from './seat.ts';

const TALLY_SHOWN = 10;
/** The contests' parts of the state, while none is on. */
const NO_CONTEST = { cup: blank(CupState) };
const NO_LEVEL: Level = { name: '', author: '', bricks: 0, grid: '' };
/** `stretch` counts matches in its high bits, and a match's turns and pauses in its low ones. */
const STRETCHES_PER_MATCH = 2 ** 14;

export const stretchOf = (room: Room): number =>
  (room.matchesBegun * STRETCHES_PER_MATCH + (room.live?.breaks ?? 0)) >>> 0;

/** A seat shows a score only while whoever made it still sits there. */
function scoreAt({ live, seating }: Room, index: number): number {
  const [seat, entrant] = [seating.seats[index], live?.entrants[index]];
  const same =
    !isFree(seat) && entrant?.member === seat.member && entrant?.slot === seat.slot && entrant?.bot === seat.bot;
  return same && live ? live.match.players[index].score : 0;
}

export const spectatorsOf = ({ members, strangers, seating }: Room): number =>
  members.connected + strangers.size - seating.people.filter(({ connected }) => connected).length;

/** For each seat that is about to be given to the queue, where its person will then stand in it. */
function placesAfterRotation(room: Room): Map<Seat, number> {
  const [{ seating }, leaving] = [room, rotatingOut(room)];
  const ahead = seating.queue.length - leaving.length - seating.seats.filter(isFree).length;
  return new Map(leaving.filter(hasPerson).map((seat, index) => [seat, ahead + index + 1]));
}

function entrantsOf(live: LiveMatch, rank: number): RoomInfo['match']['entrants'] {
  const { players, scores, winners, world, setup, format } = live.match;
  const best = Math.max(...scores);
  return live.entrants.map(({ name, member, formerMember, slot, bot, minded, skipping }, seat) => ({
    sessionId: member?.session ?? '',
    name,
    bot: isBot({ bot, member: member ?? formerMember }),
    score: live.over || !live.isUp(seat) ? players[seat].score : 0,
    won: winners.includes(seat),
    out: live.match.isOut(seat),
    minded,
    wantsSkip: skipping === world.stage && live.isUp(seat),
    slack: 1,
    handicap: setup.handicaps?.[seat] ?? 0,
    formerSessionId: formerMember?.session ?? '',
    slot,
    finished: live.hasFinished(seat),
    rank: format.scoring === 'team' || scores[seat] === best ? rank : 0,
    team: players[seat].team,
  }));
}

/** `match` is the room's own, or in the lobby a preview of it. */
export function infoOf(room: Room, match: Match): RoomInfo {
  const { setup, turn } = match;
  const { stage } = match.world;
  const { config, seating, live, levels } = room;
  const { game, mode, daily } = config;
  const pause = live?.pause;
  const handicapped = hasHandicaps(room.game, config);
  const queueingAt = placesAfterRotation(room);
  const saved = live?.over && live.counts ? room.saveStatus : { record: '' as const, replayId: '', board: '', rank: 0 };
  return {
    ...{ phase: room.phase, game, mode, daily, ...switchesOf(config) },
    settings: Object.entries(setup.settings).map(([name, value]) => ({ name, value })),
    crowdedOut: room.crowdedOut,
    seeded: config.seed !== undefined,
    host: room.hostRole.host?.session ?? '',
    owner: room.hostRole.owner?.session ?? '',
    seats: seating.seats.map((seat, index) => ({
      sessionId: seat.member?.session ?? '',
      name: nameAt(seat, index),
      score: scoreAt(room, index),
      ready: seat.ready || seat.bot !== undefined,
      bot: isBot(seat),
      skill: seat.bot ?? 0,
      connected: seat.member?.connected ?? seat.bot !== undefined,
      away: seat.member?.presence.status === 'away',
      readyIn: toSeconds(room.director.timeToReady?.(seat)),
      slot: seat.slot,
      handicap: handicapped ? seat.handicap : 0,
      queueingAt: queueingAt.get(seat) ?? 0,
      pad: seat.member?.pad ?? false,
      team: room.isCrowd ? seat.team : NO_TEAM,
    })),
    queue: seating.queue.slice(0, QUEUE_LISTED).map((place) => {
      return { sessionId: place.member.session, name: nameOf(place), slot: place.slot, bot: isBot(place) };
    }),
    capacity: Math.max(config.seats, seating.seats.length),
    teams: config.teams ?? 0,
    bots: config.bots ?? -1,
    queued: seating.queue.length,
    spectators: spectatorsOf(room),
    strangers: room.strangers.size,
    screens: room.members.screens,
    awaitsScreen: room.screenWait.isWaiting,
    tally: room.tally.best(TALLY_SHOWN).map(({ bot = false, ...line }) => ({ ...line, bot })),
    ...{ ...NO_CONTEST, ...room.director.info },
    levels: {
      hash: (setup.levels && levels?.hash) ?? '',
      first: levels?.first ?? 0,
      count: setup.levels?.count ?? 0,
      current: setup.levels?.list[stage] ?? NO_LEVEL,
      next: setup.levels?.list[stage + 1] ?? NO_LEVEL,
    },
    match: {
      stretch: stretchOf(room),
      rules: setup.rules,
      seed: setup.seed,
      entrants: live ? entrantsOf(live, saved.rank) : [],
      starters: live ? setup.seats : 0,
      speed: live?.speed ?? FULL_SPEED,
      firstSeat: live ? turn.seat : 0,
      round: live ? turn.round : 0,
      rounds: turn.rounds,
      waiting: live ? turn.waiting : [],
      pause: pause?.reason ?? '',
      unplugged: pause?.unplugged ?? false,
      anyoneResumes: pause?.shared ?? false,
      pausedBy: pause?.seat ?? 0,
      resumeIn: pause?.reason === 'asked' ? toSeconds(pause.left) : 0,
      outcome: live?.failed ? 'failed' : (live?.match.result?.outcome ?? ''),
      unranked: live?.unranked ?? '',
      ...saved,
      skipped: match.skipped,
      draw: live?.drawn ?? false,
      nextUnranked: whyUnranked(room.game, config, seating.seats, levels) ?? '',
    },
  };
}

export function summaryOf(room: Room): RoomDescription {
  const { config, seating } = room;
  const players = seating.seats.map((each, seat) => ({
    seat,
    name: nameAt(each, seat),
    score: scoreAt(room, seat),
    bot: isBot(each),
    connected: each.member?.connected ?? true,
  }));
  return {
    ...{ game: config.game, mode: config.mode, phase: room.phase, tick: room.live?.match.tick ?? 0 },
    players: players.filter(({ name }) => name),
    queued: seating.queue.length,
    spectators: spectatorsOf(room),
    replayId: room.saveStatus.replayId || null,
    present: seating.seats.filter(({ member }) => member?.present && !member.program).length,
    open: config.open,
  };
}
