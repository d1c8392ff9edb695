// A whole party of 200 guests on real sockets from one address, beside an ordinary room; its memory; its largest size; and many at once.
import { Agent, get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../shared/core/maths.ts';
import { HEAT_SECONDS } from '../../shared/protocol/party.ts';
import { reach } from '../support/arcade.ts';
import { button, openBrowser } from '../support/browser.ts';
import { openParty } from '../support/parties.ts';
import { until } from '../support/processes.ts';
import { delayingProxy } from '../support/proxy.ts';
import { pairsOn } from './pairs.ts';
import { cost, PINGS_A_SECOND } from './party-cost.ts';
import { crowdAt, SCRIPTS } from './party-guests.ts';
import { attacks, raid, stalls, teams } from './party-play.ts';
import { atLeast, atMost, extremes, row, under } from './report.ts';
import { startRig } from './rig.ts';

const ARRIVING_MS = 8000;
const COUNTDOWN_MS = 3000;
/** A heat's last seconds are left for everyone to drop and rejoin in. */
const UNMEASURED_SECONDS = 6;
/** As many as one process runs with ease. */
const ORDINARY_ROOMS_A_GUEST = 0.3;
const PARTIES = 10;
const STEPS_TRIED = 10;
const [PARTIES_OFFERED, BOTS, ROOMS_BESIDE] = [12, 500, 4];
/** Undoes the rig's raised limits: an empty value counts as none. */
const DEFAULTS = Object.fromEntries(
  ['MAX_LOAD_PERCENT', 'MAX_MATCHES', 'ROOMS_PER_MINUTE', 'REQUESTS_PER_MINUTE', 'WRONG_CODES_PER_MINUTE'].map(
    (name) => [name, ''],
  ),
);

/** What a browser fetches on its way from the link to the lobby's game. */
async function pathsOfPage(rig) {
  const { code, organiser } = await openParty(rig);
  const browser = await openBrowser();
  const page = await browser.person();
  const paths = [];
  page.on(
    'request',
    (request) =>
      request.method() === 'GET' &&
      request.url().startsWith(rig.url) &&
      paths.push(request.url().slice(rig.url.length)),
  );
  await page.goto(`${rig.url}/r/${code}`);
  await button(page, 'Try the first game').click();
  await page.locator('[data-testid="field"] canvas').waitFor({ state: 'attached' });
  await browser.closePages();
  await organiser.leave();
  await rig.close(code);
  return (other) => paths.map((path) => path.replace(code, other));
}

async function loadPage(url, paths) {
  const agent = new Agent({ keepAlive: true, maxSockets: 6 });
  const fetchOne = (path) =>
    new Promise((resolve, reject) => {
      const options = { agent, headers: { 'accept-encoding': 'gzip' } };
      get(url + path, options, (response) =>
        response.resume().on('end', response.statusCode === 200 ? resolve : reject),
      ).on('error', reject);
    });
  await Promise.all(paths.map(fetchOne)).finally(() => agent.destroy());
}

/** The server's CPU for one player of each game in ordinary rooms of two. */
async function ordinaryCosts(games, guests) {
  const rig = await startRig();
  const costs = [];
  for (const game of games) {
    const pairs = pairsOn(rig, game);
    await pairs.growTo(Math.ceil(guests * ORDINARY_ROOMS_A_GUEST));
    await sleep(COUNTDOWN_MS + 1000);
    costs.push((await pairs.measure(4)).cpuMs / 2);
    await pairs.close();
  }
  await rig.process.stop();
  return costs;
}

async function wholeParty({ games, guests, seconds }) {
  if (guests <= SCRIPTS || seconds < HEAT_SECONDS.min)
    throw new Error(`A whole party needs over ${SCRIPTS} guests, and heats of ${HEAT_SECONDS.min} s or more`);
  const ordinary = await ordinaryCosts(games, guests);
  const rig = await startRig('twoup', DEFAULTS);
  const pathsFor = await pathsOfPage(rig);
  const { code, organiser } = await openParty(rig, { games: games.map(({ id }) => id), heatSeconds: seconds });
  const stalling = reach((await delayingProxy(rig.env.PORT, { lag: 60, stall: 1000, stallEvery: 10_000 })).url);
  const crowd = crowdAt(code);
  const doors = performance.now();
  const arrivals = await Promise.allSettled(
    range(guests).map(async (number) => {
      await sleep((number * ARRIVING_MS) / guests);
      await loadPage(rig.url, pathsFor(code));
      await crowd.add(crowd.guests.length === SCRIPTS ? stalling : rig);
    }),
  );
  const rows = [
    row(`seconds until all ${guests} have loaded the page and joined`, (performance.now() - doors) / 1000, atMost(10)),
    row('refused on arrival', arrivals.filter(({ status }) => status === 'rejected').length, atMost(0)),
  ];

  const duel = pairsOn(rig, games[0]);
  await duel.growTo(1);
  const lostBefore = await rig.metric('twoup_lost_ticks_total');
  const delays = { 'as a heat starts': [], 'in a heat': [], 'as its runs are saved': [] };
  const started = performance.now();
  let playingMs = 0;
  organiser.send('boards', true);
  organiser.send('start');
  for (const [index, { id }] of games.entries()) {
    await organiser.stage('practice');
    await until(() => organiser.state.secondsLeft <= 1);
    delays['as a heat starts'].push((await rig.watch(4)).delayMs);
    const [before, at] = [{ ...crowd.traffic }, performance.now()];
    const { cpuMs, delayMs } = await rig.watch(seconds - UNMEASURED_SECONDS);
    const each = (name) => ((crowd.traffic[name] - before[name]) * 1000) / (performance.now() - at) / guests;
    delays['in a heat'].push(delayMs);
    rows.push(
      row(`${id}: CPU for a guest, ms a second`, cpuMs / guests),
      row(
        `${id}: that against a player in an ordinary room, who takes ${ordinary[index].toFixed(1)}`,
        cpuMs / guests / ordinary[index],
        atMost(0.33),
      ),
      row(`${id}: packets a second for a guest, both ways`, each('packets') + PINGS_A_SECOND, atMost(12)),
      row(`${id}: bytes a second to a guest`, each('bytes'), atMost(1000)),
    );
    if (index === games.length - 1) {
      const dropped = performance.now();
      rows.push(row('refused when all drop and rejoin at once', await crowd.dropAndRejoin(), atMost(0)));
      rows.push(row('seconds until all are back', (performance.now() - dropped) / 1000));
    }
    await until(() => organiser.state.secondsLeft <= 1, 'the heat to end');
    playingMs += seconds * 1000;
    delays['as its runs are saved'].push((await rig.watch(7)).delayMs);
  }
  await organiser.stage('final');
  const finalBegan = performance.now();
  await until(() => organiser.state.finalCode);
  await rig.join(organiser.state.finalCode, { watch: true });
  await until(() => organiser.state.finalPhase === 'playing');
  const arenaBegan = performance.now();
  delays['in the arena'] = [(await rig.watch(20)).delayMs];
  await until(() => organiser.state.finalPhase !== 'playing', 'the arena to end', 180_000);
  playingMs += performance.now() - arenaBegan - COUNTDOWN_MS;
  await organiser.stage('podium');
  // A longer heat adds only time in which guests play.
  const cutMs = games.length * (HEAT_SECONDS.default - seconds) * 1000;
  const share = (100 * (playingMs + cutMs)) / (performance.now() - started + cutMs);
  const finalSeconds = (performance.now() - finalBegan) / 1000;
  const { standings, finalReplayId } = await rig.get(`/api/results/${await until(() => organiser.state.resultsId)}`);
  if (!finalReplayId) throw new Error('The arena was not played');
  /** Heats in which a guest's score is not the one that their inputs lead to with no network at all. */
  const differing = ({ number, runs }) =>
    standings
      .find(({ name }) => name === `Guest ${number}`)
      .heats.slice(0, games.length)
      .filter((heat, index) => heat?.score !== runs[index]?.script.scoreWith(runs[index].deliveries)).length;
  const lost = (await rig.metric('twoup_lost_ticks_total')) - lostBefore;
  await duel.close();
  crowd.stop();
  await rig.process.stop();
  return [
    ...rows,
    ...Object.entries(delays).map(([when, all]) =>
      row(`event-loop delay ${when}, 99th percentile, ms`, Math.max(...all), under(17), extremes(all)),
    ),
    row('ticks lost by any room, with a match in another', lost, atMost(0)),
    row('guests who lost a point to the network, in any heat', crowd.guests.filter(differing).length, atMost(0)),
    row('heats in which the guest whose link stalls lost a point', differing(crowd.guests[SCRIPTS]), atMost(0)),
    row(
      'guests who missed a stage that is scored',
      standings.filter(({ heats }) => heats.includes(null)).length,
      atMost(0),
    ),
    row('seconds that the arena takes, from the call to the podium', finalSeconds),
    row(
      `share of the time in which a guest plays for points${cutMs ? ', scaled to whole heats' : ''}, %`,
      share,
      atLeast(60),
    ),
  ];
}

/** Goes from any stage to the next heat, with everyone playing. */
async function intoHeat(organiser) {
  await organiser.request('start');
  await organiser.request('next');
  await sleep(COUNTDOWN_MS + 500);
}

async function memory({ games, guests }) {
  const rig = await startRig();
  const heap = async () => (await rig.heap()) / 1024;
  const sizes = [];
  for (const number of range(games.length + PARTIES)) {
    const empty = await heap();
    const { code, organiser } = await openParty(rig, { games: [games[number % games.length].id], final: false });
    const crowd = crowdAt(code);
    await crowd.growTo(rig, guests);
    await intoHeat(organiser);
    sizes.push({ empty, full: await heap() });
    organiser.send('end');
    await until(() => organiser.state.resultsId);
    await rig.close(code);
    crowd.stop();
    await until(async () => (await rig.metric('twoup_rooms')) + (await rig.metric('twoup_pending_writes')) === 0);
  }
  // The first party of each game also pays for compiling its code.
  const measured = sizes.slice(games.length);
  // Against the smallest heap, as one that is still letting go of the last party would flatter the next.
  const smallest = Math.min(...measured.map(({ empty }) => empty));
  const perGuest = measured.map(({ full }) => (full - smallest) / guests);
  const growth = ((await heap()) - measured[0].empty) / PARTIES / guests;
  await rig.process.stop();
  return [
    row('heap for a guest in a heat, KB', Math.max(...perGuest), under(150), extremes(perGuest)),
    row('heap left behind for each guest of ten parties, KB', growth, under(2)),
  ];
}

/** Guests are added for as long as the event-loop delay stays under 17 ms, and the load generator keeps up. */
async function largest({ games, guests: step }) {
  const most = step * STEPS_TRIED;
  const rig = await startRig('twoup', { MAX_GUESTS: most, MAX_MEMBERS: most + 1 });
  const { code, organiser } = await openParty(rig, { games: [games[0].id], heatSeconds: 180, final: false });
  const crowd = crowdAt(code);
  let [held, last, limit] = [0, undefined, 'no more were tried'];
  for (let count = step; count <= most; count += step) {
    await crowd.growTo(rig, count);
    await intoHeat(organiser);
    const measured = await rig.watch(10);
    if (measured.delayMs >= 17 || measured.busy > 0.95) {
      limit = measured.busy > 0.95 ? 'the load generator could send for no more' : 'more were delayed by 17 ms';
      break;
    }
    [held, last] = [count, measured];
    organiser.send('end');
    await until(() => organiser.state.resultsId);
  }
  crowd.stop();
  return [
    row(`most guests that one process holds, in ${games[0].id}, in steps of ${step} (${limit})`, held, atLeast(250)),
    row('its CPU with that many, ms a second', last?.cpuMs),
    row('its event-loop delay with that many, 99th percentile, ms', last?.delayMs),
  ];
}

/** Parties of bots that are all opened and started at once, beside ordinary matches. */
async function together({ games }) {
  const rig = await startRig('twoup', DEFAULTS);
  const pairs = pairsOn(rig, games[0]);
  await pairs.growTo(ROOMS_BESIDE);
  const request = { games: [games[0].id], bots: BOTS };
  const offers = await Promise.allSettled(range(PARTIES_OFFERED).map(() => openParty(rig, request)));
  const admitted = offers.flatMap(({ value }) => value ?? []);
  await Promise.all(admitted.map(({ organiser }) => intoHeat(organiser)));
  const ticks = [];
  // Parties tick too, on the same clock.
  while (ticks.length < 4) ticks.push((await rig.watch(3)).ticks / (ROOMS_BESIDE + admitted.length));
  await pairs.close();
  const name = `${PARTIES_OFFERED} parties of ${BOTS} bots offered`;
  return [
    row(`${name}: admitted`, admitted.length, atLeast(1)),
    row(`${name}: ticks a second in each room, worst 3 s`, Math.min(...ticks), atLeast(59), extremes(ticks)),
  ];
}

export async function run({ games, only = '', guests, seeds, against, seconds = HEAT_SECONDS.default }) {
  const rows = [];
  for (const [name, part] of Object.entries({ whole: wholeParty, memory, largest, together })) {
    if (name.includes(only)) rows.push(...(await part({ games, guests: guests ?? 200, seconds })));
  }
  for (const [name, part] of Object.entries({ attacks, raid, stalls, teams })) {
    if (name.includes(only)) rows.push(...part({ games, guests, seeds }));
  }
  if (against && 'cost'.includes(only)) rows.push(...(await cost({ games, guests, seconds, against })));
  return rows;
}
