// A paced guest of a virtual party, on the browser's own feed, over a line that can stall.
import { followReport, runFeed } from '../../client/feeds/run.ts';
import { receivePartyInputs } from '../../server/party/message-handlers.ts';
import { unpack } from '../../shared/core/input.ts';
import { seconds, TICK_MS, TICKS_PER_PATCH } from '../../shared/core/units.ts';

/** Call in a heat. `decide` is given the world on screen, and returns a packed input. Call `beat` on every beat. */
export function virtualGuest(it, name: string, decide) {
  let [feed, now, stalledUntil, read] = [undefined, 0, 0, 0];
  const outgoing = [];

  function play() {
    const report = structuredClone(it.say(name, 'play'));
    const { stretch, setup } = report;
    const sample = () => unpack(decide(feed.rollback.world));
    feed ??= runFeed(it.party.inPlay.game, setup, [0], sample, (batch) => outgoing.push({ stretch, ...batch }));
    read = it.told.sent.length;
    followReport(feed, report);
    feed.inputs.resend(report.steps);
  }

  function exchange() {
    const { session } = it.member(name);
    for (const batch of outgoing.splice(0)) receivePartyInputs(it.party, it.member(name), batch);
    const reports = it.told.sent.slice(read).filter((sent) => sent.session === session && sent.type === 'run');
    read = it.told.sent.length;
    if (reports.map(({ payload }) => followReport(feed, payload)).includes(false) && it.party.inPlay) play();
  }

  const guest = {
    frame: undefined,
    /** Ticks for which a warning has been on screen. */
    warnedFor: 0,
    warnings: 0,
    batches: 0,
    rejoin: play,
    reload() {
      feed = undefined;
      outgoing.length = 0;
      play();
    },
    stall(time) {
      stalledUntil = now + seconds(time);
    },
    beat() {
      now += TICKS_PER_PATCH;
      feed.running = !it.party.hold;
      const waiting = outgoing.length;
      guest.frame = feed.frame(now * TICK_MS);
      guest.warnings += guest.frame.events.filter(({ kind }) => kind === 'attackWarned').length;
      guest.batches += outgoing.length - waiting;
      if (guest.frame.world.deliveries.incoming.some(({ parcel }) => parcel === 'attack'))
        guest.warnedFor += TICKS_PER_PATCH;
      if (now >= stalledUntil) exchange();
    },
  };
  play();
  return guest;
}
