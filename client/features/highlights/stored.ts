import type { Game } from '../../../shared/match/game.ts';
import type { OpenOptions } from '../../feeds/replay.ts';
import { cardOf } from '../../games/index.ts';
import type { Card, View } from '../../kit/view.ts';
import { downloadReplay, readReplayFile } from '../../net/runs.ts';
import { type OpenReplay, openWithHighlights } from './open.ts';

export type Watchable = OpenReplay & { card: Card; view: View };

/** A replay file, or the stored replay with this id, of one of `games`. */
export async function openToWatch(
  source: Blob | string,
  games: readonly Game[],
  options?: OpenOptions,
): Promise<Watchable> {
  const replay = await readReplayFile(typeof source === 'string' ? await downloadReplay(source) : source, games);
  const card = cardOf(replay.game.id, replay.setup.mode) as Card;
  const view = await card.view();
  return { card, view, ...(await openWithHighlights(replay, view, options)) };
}
