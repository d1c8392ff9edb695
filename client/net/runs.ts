// From a replay file to a race against it. It is a download of its own, as reading replays takes a validator.

import { type Game, latestRules } from '../../shared/match/game.ts';
import { defaultSettings } from '../../shared/match/ruleset.ts';
import type { RoomSummary } from '../../shared/protocol/api.ts';
import { dailySeed } from '../../shared/protocol/daily.ts';
import { MAX_REPLAY_BYTES } from '../../shared/protocol/limits.ts';
import { type Replay, readReplay } from '../../shared/replay/file.ts';
import type { Feed } from '../feeds/feed.ts';
import { GhostFeed } from '../feeds/ghost.ts';
import { ReplayFeed } from '../feeds/replay.ts';
import { type Challenge, setChallenge } from '../storage/challenge.ts';
import { fetchDaily } from './daily.ts';
import { navigate } from './router.ts';
import { abortAfter, api, askForPassword, fetchOk } from './site.ts';

const DOWNLOAD_MS = 60_000;

export const downloadReplay = async (id: string): Promise<Blob> =>
  (await fetchOk(`api/replays/${encodeURIComponent(id)}`, { signal: abortAfter(DOWNLOAD_MS) })).blob();

function challengeOf(feed: ReplayFeed): Challenge {
  const { game, setup, names, text } = feed.replay;
  const levels = setup.levels && game.levels?.write(setup.levels.list);
  return { name: names[0], scores: feed.scoresBySecond, seed: setup.seed, replay: text, levels };
}

export async function readReplayFile(file: Blob, games: readonly Game[]): Promise<Replay> {
  // One byte over the limit is enough for the reader to refuse it.
  return readReplay(new Uint8Array(await file.slice(0, MAX_REPLAY_BYTES + 1).arrayBuffer()), games);
}

export const openStoredReplay = async (id: string, games: readonly Game[]): Promise<ReplayFeed> =>
  ReplayFeed.open(await readReplayFile(await downloadReplay(id), games));

export const fetchChallenge = async (replayId: string, game: Game): Promise<Challenge> =>
  challengeOf(await openStoredReplay(replayId, [game]));

export const withGhost = (feed: Feed, replay: string, game: Game): Feed =>
  new GhostFeed(feed, readReplay(new TextEncoder().encode(replay), [game]));

function isDailyOf({ game, setup }: Replay, day: string): boolean {
  const defaults = Object.entries(defaultSettings(game.rules[setup.rules]));
  const isStandard = !setup.levels && defaults.every(([name, value]) => setup.settings[name] === value);
  return isStandard && setup.rules === latestRules(game) && setup.seed === dailySeed(game.id, day);
}

/** Opens a room with the run's seed. If that is today's daily challenge it is played as one, and so is ranked. */
export async function race(feed: ReplayFeed, { replace = false } = {}): Promise<void> {
  const { game, rules, mode, seed, settings } = feed.replay.setup;
  await askForPassword();
  // Without the database there is no daily, but there can still be a race.
  const today = await fetchDaily().catch(() => undefined);
  const match = today && isDailyOf(feed.replay, today.day) ? { daily: true } : { rules, seed, settings };
  const { code } = await api<RoomSummary>('api/rooms', { game, mode, ...match });
  setChallenge(code, challengeOf(feed));
  navigate(`r/${code}`, { replace });
}
