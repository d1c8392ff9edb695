// The big screen's live boards. A screen gets a keyframe and then only inputs, and simulates each board itself.
import { range } from '../../shared/core/maths.ts';
import { seconds } from '../../shared/core/units.ts';
import { BOARDS, type BoardUpdate } from '../../shared/protocol/party.ts';
import type { Guest, Guests } from './guests.ts';
import type { Heat, Ranked } from './heat.ts';
import type { Run } from './run.ts';
import { mailOf } from './senders.ts';

const CHOOSE_EVERY = seconds(10);

interface Board {
  run: Run;
  /** Chosen as the one who had climbed most. */
  climbing: boolean;
}

/** How far a screen has been sent each run that it shows. */
export type BoardCursor = Map<Run, { ticks: number; version: number }>;

/** Chooses whose worlds are shown in one heat. */
export class Boards {
  private boards: Board[] = [];
  private chosenAt = 0;
  private placesBefore = new Map<Guest, number>();

  constructor(readonly heat: Heat) {}

  review(): void {
    const { heat, boards } = this;
    const intact = boards.every(({ run }) => heat.ranking.has(run.guest) && !run.failed);
    const isDue = !intact || (heat.clock - this.chosenAt >= CHOOSE_EVERY && heat.ticksLeft >= CHOOSE_EVERY / 2);
    if (!isDue && boards.length === BOARDS) return;
    const candidates = [...heat.ranking.values()].filter(({ run }) => run.guest.present && !run.failed);
    if (!isDue && boards.length >= candidates.length) return;
    const chosen = this.choose(candidates);
    // Whoever stays on screen stays in their corner of it.
    const stays = (board?: Board): Board | undefined => chosen.find(({ run }) => run === board?.run);
    const arriving = chosen.filter(({ run }) => !boards.some((board) => board.run === run));
    this.boards = range(BOARDS).flatMap((slot) => stays(boards[slot]) ?? arriving.shift() ?? []);
    this.chosenAt = heat.clock;
    this.placesBefore = new Map([...heat.ranking].map(([guest, { place }]) => [guest, place]));
    for (const { run } of this.boards) run.guest.timesShown++;
  }

  /** What one screen has not yet been sent. Moves its cursor on. */
  updatesFor(cursor: BoardCursor, guests: Guests): BoardUpdate[] {
    const sent = new Map(cursor);
    cursor.clear();
    return this.boards.map(({ run, climbing }) => {
      const { guest, log, mailbox, match, setup } = run;
      // The lead changes hands more often than the boards do.
      const { place, score = 0 } = this.heat.ranking.get(guest) ?? {};
      const reason: BoardUpdate['reason'] = place === 1 && score > 0 ? 'leader' : climbing ? 'climber' : 'new';
      const { ticks: from, version = 0 } = sent.get(run) ?? {};
      cursor.set(run, { ticks: log.ticks, version: mailbox.version });
      return {
        ...guest.info,
        reason,
        ...(from === undefined && { keyframe: { world: match.world, duration: setup.duration, setup } }),
        ...(version !== mailbox.version && mailOf(run, guests)),
        inputs: from === undefined ? [] : range(log.ticks - from).map((step) => log.at(from + step)[0]),
      };
    });
  }

  /** The leader, whoever has climbed most, and then those who have been shown least, people before bots. */
  private choose(ranked: Ranked[]): Board[] {
    const left = ranked.length > BOARDS ? ranked.slice(0, -1) : [...ranked];
    const take = (entry: Ranked | undefined, climbing = false): Board[] =>
      entry ? left.splice(left.indexOf(entry), 1).map(({ run }) => ({ run, climbing })) : [];
    const climb = ({ run, place }: Ranked): number => (this.placesBefore.get(run.guest) ?? place) - place;
    const leader = take(left[0]?.run.score > 0 ? left[0] : undefined);
    const climber = take(left.filter((entry) => climb(entry) > 0).sort((a, b) => climb(b) - climb(a))[0], true);
    const turn = ({ run: { guest } }: Ranked): number => guest.timesShown * 2 + (guest.bot ? 1 : 0);
    const others = left.sort((a, b) => turn(a) - turn(b)).map(({ run }): Board => ({ run, climbing: false }));
    return [...leader, ...climber, ...others].slice(0, BOARDS);
  }
}
