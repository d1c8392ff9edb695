// Reads back, through the public API alone, all that a database holds.
import { createHash } from 'node:crypto';

export async function readTable(arcade, query) {
  const rows = await arcade.get(`/api/scores?${query}&rules=1`);
  const digestOf = async ({ replayId }) =>
    createHash('sha256')
      .update((await arcade.http('GET', `/api/replays/${replayId}`)).text)
      .digest('hex');
  return { query, rows, replayDigests: await Promise.all(rows.map(digestOf)) };
}

/** A room as a spectator finds it, less the session ids, which are new after every restart. */
export async function readRoom(arcade, code) {
  const watcher = await arcade.join(code, { watch: true });
  const { seats, queue, match, host: _host, spectators: _spectators, ...state } = watcher.state.toJSON();
  await watcher.leave();
  const { rules, seed, firstSeat, round, replayId } = match;
  return {
    code,
    levelSet: state.levels.hash ? await arcade.get(`/api/rooms/${code}/levels`) : null,
    state: {
      ...state,
      seats: seats.map(({ name, bot, score }) => ({ name, bot, score })),
      queue: queue.map(({ name }) => ({ name })),
      match: { rules, seed, firstSeat, round, replayId },
    },
  };
}
