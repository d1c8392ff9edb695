// Reads back, through the public interface alone, all that a database holds.
import { createHash } from 'node:crypto';
import { keyOf } from '../support/arcade.ts';
import { joinParty } from '../support/parties.ts';
import { until } from '../support/processes.ts';

const digestOf = (text) => createHash('sha256').update(text).digest('hex');
const replayDigests = (arcade, ids) =>
  Promise.all(ids.map(async (id) => digestOf((await arcade.http('GET', `/api/replays/${id}`)).text)));

/** Release 1's queries name no rules. */
export async function readTable(arcade, query) {
  const rows = await arcade.get(`/api/scores?${query}${query.includes('rules=') ? '' : '&rules=1'}`);
  const ids = rows.map(({ replayId }) => replayId);
  return { query, rows, replayDigests: await replayDigests(arcade, ids) };
}

export const readSavedSet = async (arcade, id) => ({ id, set: await arcade.get(`/api/levels/${id}`) });

export const replaysIn = ({ standings, finalReplayId }) =>
  [...standings.flatMap(({ heats }) => heats.map((heat) => heat?.replayId)), finalReplayId].filter(Boolean);

/** A party's or a cup's. */
export async function readResults(arcade, id) {
  const results = await arcade.get(`/api/results/${id}`);
  return { id, results, replayDigests: await replayDigests(arcade, replaysIn(results)) };
}

/** A room as a spectator finds it, less the session ids, which are new after every restart. */
export async function readRoom(arcade, code) {
  const watcher = await arcade.join(code, { watch: true });
  const { seats, queue, match, cup, host: _host, spectators: _spectators, ...state } = watcher.state.toJSON();
  await watcher.leave();
  const { rules, seed, firstSeat, round, replayId } = match;
  const { players, secondsLeft: _secondsLeft, ...progress } = cup;
  return {
    code,
    levelSet: state.levels.hash ? await arcade.get(`/api/rooms/${code}/levels`) : null,
    state: {
      ...state,
      seats: seats.map(({ name, bot, score, slot, handicap }) => ({ name, bot, score, slot, handicap })),
      queue: queue.map(({ name }) => ({ name })),
      match: { rules, seed, firstSeat, round, replayId },
      cup: { ...progress, players: players.map(({ name, place, points }) => ({ name, place, points })) },
    },
  };
}

export const GUESTS = ['Ann', 'Bo', 'Zoë'];
const PARTY_FIELDS = [
  ...['stage', 'games', 'heatSeconds', 'final', 'locked', 'chat', 'madeUpNames'],
  ...['heat', 'game', 'rules', 'seed', 'guests', 'bots', 'resultsId'],
];

export const lastHeard = (client, wanted) =>
  until(() => client.heard.findLast(({ type }) => type === wanted), `a ${wanted}`);

/** A party as its organiser and guests find it when they rejoin by key, and their connections. */
export async function rejoinParty(arcade, code) {
  const organiser = await joinParty(arcade, code, { key: keyOf('Org'), watch: true });
  const state = organiser.state.toJSON();
  const guests = await Promise.all(GUESTS.map((name) => joinParty(arcade, code, { key: keyOf(name) })));
  async function standingOf(guest) {
    const { guestId, place, points, heats } = await lastHeard(guest, 'standing');
    return { name: await guest.request('name'), guestId, place, points, heats };
  }
  const found = {
    code,
    state: Object.fromEntries(PARTY_FIELDS.map((name) => [name, state[name]])),
    scores: state.stage === 'heat' ? state.leaders.map(({ name, score }) => ({ name, score })) : [],
    standings: await Promise.all(guests.map(standingOf)),
  };
  return { found, organiser, guests };
}
