import type { RoomContext } from './context.ts';

/** How the last match ended, as this tab should hear it. */
export function resultSummary({ info, entrant }: RoomContext): { headline: string; detail: string; happy: boolean } {
  const { outcome, entrants, skipped } = info.match;
  const winners = entrants.filter(({ won }) => won);
  const happy = entrant < 0 ? outcome !== 'lost' : entrants[entrant].won;
  if (outcome === 'failed')
    return {
      headline: 'Match stopped',
      detail: 'Something went wrong on the server. You can play again.',
      happy: false,
    };
  if (skipped) return { headline: 'Skipped', detail: 'That was the last wall.', happy: false };
  if (outcome === 'lost') return { headline: 'Game over', detail: '', happy };
  if (outcome === 'won') return { headline: entrant < 0 ? 'Victory!' : 'You won!', detail: '', happy };
  if (winners.length !== 1)
    return { headline: happy ? 'A draw' : 'Game over', detail: happy ? '' : 'The others drew.', happy };
  if (entrant >= 0 && happy) return { headline: 'You won!', detail: '', happy };
  // The isolates keep a right-to-left name from reordering the sentence.
  return { headline: entrant < 0 ? 'Match over' : 'Game over', detail: `\u2068${winners[0].name}\u2069 wins.`, happy };
}
