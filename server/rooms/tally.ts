/** People whose results a room remembers. Past this, those who have not played for longest are forgotten. */
const MAX_KEPT = 500;

export interface TallyLine {
  key: string;
  name: string;
  played: number;
  wins: number;
}

/** The evening's results, by person. */
export class Tally {
  /** Whoever played last is last. */
  lines: TallyLine[] = [];

  count(key: string, name: string, won: boolean): void {
    const { played = 0, wins = 0 } = this.of(key) ?? {};
    const others = this.lines.filter((line) => line.key !== key).slice(1 - MAX_KEPT);
    this.lines = [...others, { key, name, played: played + 1, wins: wins + Number(won) }];
  }

  of(key: string): TallyLine | undefined {
    return this.lines.find((line) => line.key === key);
  }

  best(count: number): TallyLine[] {
    return this.lines.toSorted((a, b) => b.wins - a.wins || a.played - b.played).slice(0, count);
  }
}
