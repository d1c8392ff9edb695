// A guest's CPU and packets on real sockets, against another built checkout. The two play at the same time, so that
// whatever else the machine does costs both alike.
import { setTimeout as sleep } from 'node:timers/promises';
import { openParty } from '../support/parties.ts';
import { crowdAt } from './party-guests.ts';
import { atMost, row } from './report.ts';
import { startRig } from './rig.ts';

const COUNTDOWN_MS = 3500;
/** The SDK does not show pings. There is one every 3 s and one every 10 s, and each has an answer. */
export const PINGS_A_SECOND = 2 / 3 + 2 / 10;

async function heatsOn(checkout, games, guests, seconds) {
  const rig = await startRig('twoup', {}, checkout);
  // The first heat has no twist, and warms the server up.
  const request = { games: [games[0], ...games].map(({ id }) => id), heatSeconds: seconds, final: false };
  const { code, organiser } = await openParty(rig, request);
  const crowd = crowdAt(code);
  await crowd.growTo(rig, guests);
  for (const type of ['start', 'next']) await organiser.request(type);
  await sleep(2 * COUNTDOWN_MS);
  return {
    async measureNext() {
      while (organiser.state.stage !== 'practice') {
        const { stage } = organiser.state;
        await organiser.request('next');
        await organiser.stage(stage === 'heat' ? 'standings' : 'practice');
      }
      await organiser.request('next');
      await sleep(COUNTDOWN_MS);
      const [before, length] = [crowd.traffic.packets, seconds - 3];
      const { cpuMs } = await rig.watch(length);
      return { cpuMs: cpuMs / guests, packets: (crowd.traffic.packets - before) / length / guests + PINGS_A_SECOND };
    },
    async stop() {
      crowd.stop();
      await rig.process.stop();
    },
  };
}

export async function cost({ games, guests, seconds, against }) {
  const rows = [];
  for (const size of guests ? [guests] : [4, 30, 200]) {
    const sides = await Promise.all(['.', against].map((checkout) => heatsOn(checkout, games, size, seconds)));
    for (const { id } of games) {
      const [ours, theirs] = await Promise.all(sides.map((side) => side.measureNext()));
      const name = `${size} guests, ${id}`;
      rows.push(
        row(
          `${name}: CPU for a guest, against ${theirs.cpuMs.toFixed(2)} ms a second`,
          ours.cpuMs / theirs.cpuMs,
          atMost(1.2),
        ),
        row(`${name}: packets a second for a guest, both ways`, ours.packets, atMost(12)),
      );
    }
    for (const side of sides) await side.stop();
  }
  return rows;
}
