// "Beat this": a room with a replay's seed, and that run's score beside the player's own. Only this tab knows the run.
import type { RoomSummary } from '../../../shared/protocol/api.ts';
import type { ReplayFeed } from '../../feeds/replay.ts';
import { readStored, writeStored } from '../../kit/preferences.ts';
import { api } from '../../net/site.ts';
import type { Rival } from '../parts/Hud.tsx';
import { navigate } from '../router.ts';

export interface Challenge extends Rival {
  seed: number;
  /** The loaded levels that the run was played on, as a file to load again. */
  levels?: string;
}

export const challengeIn = (code: string): Partial<Challenge> => readStored(`challenge.${code}`, {}, 'sessionStorage');

export async function challenge(feed: ReplayFeed): Promise<void> {
  const { game, setup, names } = feed.replay;
  const { rules, mode, seed, settings, levels } = setup;
  const { code } = await api<RoomSummary>('api/rooms', { game: game.id, rules, mode, seed, settings });
  const run: Challenge = {
    name: names[0],
    scores: feed.scoresBySecond(),
    seed,
    levels: levels && game.levels?.write(levels.list),
  };
  writeStored(`challenge.${code}`, run, 'sessionStorage');
  navigate(`r/${code}`);
}
