import { useEffect } from 'preact/hooks';
import { TICK_MS } from '../../../shared/core/units.ts';
import { dayOfTable } from '../../../shared/protocol/leaderboard.ts';
import { seatsInWorld, settingsOf } from '../../../shared/protocol/match-info.ts';
import type { RoomContext } from '../../context/room.ts';
import { viewOf } from '../../games/loader.ts';
import type { Achievement } from '../../kit/view.ts';
import type { Best } from '../../model/room/praise.ts';
import { seatPlayed } from '../../model/room/room.ts';
import { scoreOf } from '../../model/room/verdict.ts';
import { noteBest } from '../../storage/bests.ts';
import { noteMatch, noteMedal } from '../../storage/history.ts';
import { dailyStreak, noteDailyPlayed } from '../../storage/streak.ts';

function achieved({ client, info, card, format }: RoomContext, entrant: number): Achievement[] {
  const [latest, player] = [client.latestWorld(), seatsInWorld(info).indexOf(entrant)];
  // Loaded levels can be made as easy as one likes.
  if (!latest || player < 0 || info.levels.hash || ['stand-in', 'speed'].includes(info.match.unranked)) return [];
  const { difficulty, length } = settingsOf(info);
  const finished = format.scoring !== 'contest' && info.match.entrants[entrant].won && length === 'standard';
  const finish = { world: latest.world, player, finishedOn: finished ? difficulty : undefined };
  return viewOf(card)?.achievements?.filter((each) => each.isEarned(finish)) ?? [];
}

/** Adds the match whose results are up to this browser's record. It may be called again, as the saving goes on. */
export function noteResult(room: RoomContext): { best?: Best; achievements: Achievement[]; streak: number } {
  const { client, info, format } = room;
  const entrant = seatPlayed(room);
  const { board, record, entrants, stretch } = info.match;
  const score = scoreOf(room);
  // The record is that of the browser's owner, and not of whoever else plays at it.
  if (entrants[entrant]?.slot !== 0 || score === undefined || !record) return { achievements: [], streak: 0 };
  const run = {
    match: `${client.code} ${stretch}`,
    score,
    replayId: record === 'saved' ? info.match.replayId : undefined,
  };
  const { game, mode, daily } = info;
  // A match belongs to the day on which it began.
  const began = new Date(Date.now() - (client.latestWorld()?.world.tick ?? 0) * TICK_MS).toISOString();
  const { playedAt } = noteMatch({ ...run, game, mode, daily, won: entrants[entrant].won, playedAt: began });
  const day = dayOfTable(board);
  if (day) noteDailyPlayed(new Date(playedAt));
  const best = board && format.table === 'best' ? noteBest(board, run) : undefined;
  return {
    best: best?.score
      ? { score: best.score, isNew: best.match === run.match, isFirst: best.isFirst === true }
      : undefined,
    achievements: achieved(room, entrant).filter(({ id }) => noteMedal(game, id, run.match)),
    streak: day ? dailyStreak() : 0,
  };
}

/** A cup's matches count towards a player's own record, though it shows no results of theirs. */
export function useCupRecord(room: RoomContext): void {
  const { cup, match } = room.info;
  useEffect(() => {
    if (cup.stage === 'results') noteResult(room);
  }, [cup.stage, match.record]);
}
