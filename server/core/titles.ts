import cards from '#text/cards';

const CARDS: Partial<Record<string, { title(): string }>> = cards;

/** A game that has no words in the catalogue goes by its id. */
export const gameTitle = (id: string): string => CARDS[id]?.title() ?? id;
