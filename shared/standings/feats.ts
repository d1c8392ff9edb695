// One true thing that each guest did well, for the end of a party.
import { range } from '../core/maths.ts';
import type { World } from '../match/world.ts';
import type { Feat } from '../protocol/party.ts';
import type { Entrant, StandingsRow } from './standings.ts';

export interface Achiever extends Entrant {
  readonly gifts: number;
  /** Their longest chain in each heat. */
  readonly chains: readonly number[];
  /** By game: their score in this evening's last programme that had it. */
  readonly lastScores: Readonly<Record<string, number>>;
}

/** In a world of one. A game that has chains keeps `bestChain` for the world or for each player. */
export const bestChainIn = (world: World): number =>
  Math.max(...[world, world.players[0]].map((side) => ('bestChain' in side ? Number(side.bestChain) : 0)));

/** How much of something they did, perhaps in one heat. 0 or less is no feat. */
type Measure = (row: StandingsRow<Achiever>, heat: number, game?: string) => number;

const SHORTEST_CHAIN = 3;

const score: Measure = ({ entrant }, heat) => entrant.results[heat]?.score ?? 0;
const gifts: Measure = ({ entrant }) => entrant.gifts;
const chain: Measure = ({ entrant: { chains } }, heat) => (chains[heat] >= SHORTEST_CHAIN ? chains[heat] : 0);
const comeback: Measure = ({ heatPlaces, place }) => heatPlaces[0] - place;

/** The rarest first. With `most`, nobody may have done better. The last is true of anyone who has a place. */
const FEATS: { kind: Feat['kind']; measure: Measure; most?: true }[] = [
  { kind: 'bestComeback', measure: comeback, most: true },
  { kind: 'mostGifts', measure: gifts, most: true },
  { kind: 'longestChain', measure: chain, most: true },
  { kind: 'bestScore', measure: score, most: true },
  {
    kind: 'improved',
    measure: (row, heat, game = '') => score(row, heat) - (row.entrant.lastScores[game] ?? Infinity),
  },
  { kind: 'climbed', measure: comeback },
  { kind: 'gifts', measure: gifts },
  { kind: 'chain', measure: chain },
  { kind: 'scored', measure: score },
  { kind: 'played', measure: ({ entrant }) => entrant.results.filter(Boolean).length },
];

/** `games` has one for each heat. Of a feat in several heats, the one in their best heat is told. */
export function featsOf<T extends Achiever>(rows: readonly StandingsRow<T>[], games: readonly string[]): Map<T, Feat> {
  const heats = range(rows[0]?.heatPlaces.length ?? 0);
  const feats = new Map<T, Feat>();
  for (const { kind, measure, most } of FEATS) {
    const counts = rows.map((row) => heats.map((heat) => measure(row, heat, games[heat])));
    const needed = heats.map((heat) => Math.max(1, ...(most ? counts.map((each) => each[heat]) : [])));
    for (const [row, { entrant }] of rows.entries()) {
      const pointsIn = (heat: number): number => entrant.results[heat]?.points ?? 0;
      const [heat] = heats
        .filter((each) => counts[row][each] >= needed[each])
        .sort((a, b) => pointsIn(b) - pointsIn(a));
      if (heat !== undefined && !feats.has(entrant)) feats.set(entrant, { kind, count: counts[row][heat], heat });
    }
  }
  return feats;
}
