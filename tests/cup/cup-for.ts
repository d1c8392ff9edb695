import { evening } from '../support/evening.ts';

export const GAMES = ['snake', 'shooter', 'breakout'];

/** A room in which the first of `names` has started a cup. */
export function cupFor(names, options = {}, request = {}) {
  const room = evening({ game: 'puppet', mode: 'turns', seats: Math.max(2, names.length), ...request }, names);
  const before = room.state;
  room.say(names[0], 'cup', { games: GAMES, ...options });
  /** Ends the match in play with these scores, by name. */
  function finish(scores) {
    room.room.withMatch((live) => {
      for (const [seat, { name }] of live.entrants.entries()) live.match.players[seat].score = scores[name] ?? 0;
      live.apply({ kind: 'abort', seat: 0 });
    });
  }
  return Object.assign(room, {
    before,
    finish,
    /** A whole match, from Ready to the standings. */
    match(scores) {
      room.start();
      finish(scores);
      room.wait(6.5);
    },
    cup: () => room.state.cup,
    table: () => room.state.cup.players.map(({ place, name, points }) => `${place} ${name} ${points}`),
    lastNotice: (name) => room.notices(name).at(-1)?.message,
  });
}
