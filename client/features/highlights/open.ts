// Opens a replay together with its highlights, which are found in the same run that verifies it.
import { seconds } from '../../../shared/core/units.ts';
import type { Match } from '../../../shared/match/match.ts';
import type { Listener } from '../../../shared/match/simulation.ts';
import type { Replay } from '../../../shared/replay/file.ts';
import { type Highlight, highlightsOf, type Rating, type Story } from '../../../shared/replay/highlights.ts';
import { type OpenOptions, ReplayFeed } from '../../feeds/replay.ts';
import type { View } from '../../kit/view.ts';

const LEADER_EVERY = seconds(0.5);

export interface OpenReplay {
  feed: ReplayFeed;
  /** Best first. */
  highlights: Highlight[];
}

/** The seat that leads alone, by whatever decides the match, or −1. */
function leaderOf({ world, simulation, scores }: Match, view: View): number {
  const counts = view.decider?.(world, simulation)?.counts ?? scores;
  const best = Math.max(...counts);
  return counts.indexOf(best) === counts.lastIndexOf(best) ? counts.indexOf(best) : -1;
}

export async function openWithHighlights(replay: Replay, view: View, options?: OpenOptions): Promise<OpenReplay> {
  const teamwork = view.game.teamwork?.map((kind): [string, Rating] => [kind, () => ({ kind: 'teamwork' })]);
  const moments = { ...Object.fromEntries(teamwork ?? []), ...view.moments };
  const story: Story = { events: [], leaders: [], ticks: 0 };
  let firstSeat = 0;
  const listener: Listener = (event) => story.events.push({ tick: story.ticks + 1, firstSeat, event });
  listener.only = new Set(Object.keys(moments));
  function onStep(match: Match): void {
    [story.ticks, firstSeat] = [match.tick, match.turn.seat];
    if (match.tick % LEADER_EVERY > 0 || match.format.scoring !== 'contest') return;
    const seat = leaderOf(match, view);
    if (seat >= 0) story.leaders.push({ tick: match.tick, seat });
  }
  const feed = await ReplayFeed.open(replay, { ...options, listener, onStep });
  const wasBrokenOff = replay.log.commands.some(({ tick }) => tick === feed.ticks);
  return { feed, highlights: highlightsOf({ ...story, result: wasBrokenOff ? undefined : feed.result }, moments) };
}
