import type { Input } from '../../shared/core/input.ts';
import type { Game } from '../../shared/match/game.ts';
import { Match } from '../../shared/match/match.ts';
import type { Setup } from '../../shared/match/setup.ts';
import type { RunReport } from '../../shared/protocol/party.ts';
import type { SendBatch } from './own-inputs.ts';
import { TimelineFeed } from './timeline.ts';

/** A guest's own run in a party, from its start. */
export function runFeed(game: Game, setup: Setup, seats: number[], sample: () => Input, send: SendBatch): TimelineFeed {
  const { simulation, world } = new Match(game, setup);
  const viewer = { seats, own: [0], controls: { sample, send }, lastStep: setup.duration };
  return new TimelineFeed(simulation, world, viewer);
}

/** Returns false if the feed has gone another way than the server, and needs its world: the answer to `play` has that. */
export function followReport(feed: TimelineFeed, report: RunReport): boolean {
  const { steps, behind, world, deliveries, senders = [] } = report;
  feed.report(steps, behind);
  const isInTime = !deliveries || feed.setDeliveries(deliveries, senders);
  if (world) feed.rollback.addKeyframe(world);
  return isInTime || world !== undefined;
}
