// Two real processes behind real nginx, on real Redis and PostgreSQL.
// The lease is shortened here. CLUSTER_REAL_TIMES=1 runs this with the real one, and outages of 30 s.
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { range, sum } from '../../shared/core/maths.ts';
import { seconds } from '../../shared/core/units.ts';
import { keyOf, seated, ticksOn, verifies } from '../support/arcade.ts';
import { compose, startCluster } from '../support/cluster.ts';
import { levelSet } from '../support/level-set.ts';
import { cleanUp, lacks, until } from '../support/processes.ts';

const REAL = Boolean(process.env.CLUSTER_REAL_TIMES);
const LEASE_SECONDS = REAL ? '' : 4;
/** Longer than the lease, and than the 10 s after which Redis's client gives up by default. */
const OUTAGE = seconds(REAL ? 30 : 12);

it("publishes only nginx's port, and checks the health of everything", () => {
  const services = Object.entries(compose.services);
  expect(services.filter(([, { ports }]) => ports).map(([name]) => name)).toEqual(['nginx']);
  expect(services.filter(([, { healthcheck, build }]) => !healthcheck && !build)).toEqual([]);
});

describe.skipIf(lacks('initdb', 'redis', 'nginx'))('a cluster', () => {
  let cluster: Awaited<ReturnType<typeof startCluster>>;
  beforeAll(async () => {
    cluster = await startCluster({ settings: { LEASE_SECONDS, ADMIN_TOKEN: 'secret' } });
  });
  afterEach(async () => {
    for (const each of cluster.processes) if (!each.process.alive) await each.start();
  });
  afterAll(cleanUp);

  const epochOf = async (code) => (await cluster.query(`select epoch from rooms where code = '${code}'`))[0]?.epoch;
  const rejoin = (code, name) => until(() => cluster.join(code, { key: keyOf(name) }), `${name} to rejoin`);

  async function underWay() {
    const { code, people } = await seated(cluster, {}, ['Ann']);
    people[0].hold({ fire: true });
    await ticksOn(people[0], seconds(2));
    const [owner, other] = await cluster.holding(code);
    return { code, ann: people[0], owner, other };
  }

  /** Ends the match, and checks that it is one replay that verifies, scored once. */
  async function finish(ann) {
    ann.hold({ y: 1 });
    await until(() => ann.state.match.record === 'saved');
    const { replayId } = ann.state.match;
    for (const each of cluster.processes.filter(({ process }) => process.alive)) {
      const rows = await until(async () =>
        (await each.get('/api/scores?game=puppet&mode=solo')).filter((row) => row.replayId === replayId),
      );
      expect(rows).toMatchObject([{ score: ann.state.seats[0].score }]);
    }
    expect([ann.state.seats[0].score > 0, await verifies(cluster, replayId)]).toEqual([true, true]);
  }

  it('spreads new rooms, all under codes of their own, and answers for any room through either process', async () => {
    const codes = [];
    for (const _ of range(12)) codes.push(await cluster.processes[0].create({ game: 'breakout', mode: 'solo' }));
    const held = await Promise.all(cluster.processes.map((each) => each.metric('twoup_rooms')));
    expect([new Set(codes).size, held]).toEqual([12, [6, 6]]);

    const [code] = codes;
    const ann = await cluster.join(code, { key: keyOf('Ann') });
    const [, other] = await cluster.holding(code);
    const put = (name) =>
      other.http('PUT', `/api/rooms/${code}/levels`, levelSet(), { authorization: `Bearer ${keyOf(name)}` });
    expect([(await put('Bo')).status, (await put('Ann')).status]).toEqual([403, 200]);
    ann.send('ready');
    for (const each of cluster.processes)
      await expect.poll(async () => (await each.get('/api/rooms')).map((room) => room.code)).toEqual([ann.roomId]);
    expect(
      (await other.http('DELETE', `/api/rooms/${code}`, undefined, { authorization: 'Bearer secret' })).status,
    ).toBe(204);
    await expect.poll(async () => (await other.http('GET', `/api/rooms/${code}`)).status).toBe(404);
  });

  it('makes one room, not two, when the process that it asked is slow to answer', async () => {
    const [asked, slow] = cluster.processes;
    const rooms = async () => sum(await Promise.all(cluster.processes.map((each) => each.metric('twoup_rooms'))));
    const before = await rooms();
    slow.process.child.kill('SIGSTOP');
    // New rooms go to each process in turn, so one of these is asked of the frozen one.
    for (const _ of range(3)) await asked.create({ game: 'breakout', mode: 'solo' });
    slow.process.child.kill('SIGCONT');
    // By the time that this is done, it has dealt with the request that it missed.
    await slow.create({ game: 'breakout', mode: 'solo' });
    // If it was frozen for longer than its lease, it still counts the rooms that were taken over, until it learns so.
    await expect.poll(rooms).toBe(before + 4);
  });

  it("shows the admin every process's rooms and load, and sends a notice through either", async () => {
    const code = await cluster.create({ game: 'snake', mode: 'solo', listed: false });
    const ann = await cluster.join(code);
    const [, other] = await cluster.holding(code);
    const admin = { authorization: 'Bearer secret' };
    const status = async () => (await cluster.http('GET', '/api/admin/status', undefined, admin)).json;
    await expect.poll(status).toMatchObject({
      rooms: expect.arrayContaining([expect.objectContaining({ code })]),
      processes: [{ name: '/p1' }, { name: '/p2' }],
      database: { kind: 'postgres' },
    });
    await other.http('POST', '/api/admin/notice', { text: 'Hello' }, admin);
    await until(() => ann.heard.some(({ message }) => message === 'Hello'));
  });

  it('pairs two who ask different processes for quick play', async () => {
    const [one, two] = await Promise.all(
      cluster.processes.map((each) => each.http('POST', '/api/quick', { game: 'snake' })),
    );
    expect(one.json.code).toBe(two.json.code);
  });

  it('ends no match in a rolling upgrade', async () => {
    let { code, ann, owner, other } = await underWay();
    for (const each of [owner, other]) {
      expect(await each.process.stop('SIGTERM')).toBe(0);
      const reached = ann.state.world.tick;
      ann = await rejoin(code, 'Ann');
      expect(ann.state.world.tick).toBeGreaterThanOrEqual(reached);
      await each.start();
    }
    expect(await epochOf(code)).toBe(2);
    await finish(ann);
  });

  it('takes over the rooms of a killed process, once', async () => {
    const { code, ann, owner, other } = await underWay();
    await owner.process.stop('SIGKILL');
    const killedAt = Date.now();
    const back = await rejoin(code, 'Ann');
    if (REAL) console.log(`Back in the room ${Date.now() - killedAt} ms after the kill`);
    expect(ann.state.world.tick - back.state.world.tick).toBeLessThanOrEqual(seconds(3));
    expect(other.logs().filter(({ room }) => room === code)).toMatchObject([{ msg: 'room taken over', epoch: 1 }]);
    await finish(back);
  });

  it('takes over an arena, with whoever joined it in mid-match', async () => {
    const code = await cluster.create({ game: 'snake', mode: 'arena', bots: 30, teams: 2 });
    const ann = await rejoin(code, 'Ann');
    await ann.request('start');
    await ann.phase('playing');
    await rejoin(code, 'Bo');
    await ticksOn(ann, seconds(4));
    const [owner] = await cluster.holding(code);
    await owner.process.stop('SIGKILL');
    const back = await rejoin(code, 'Ann');
    const seatsOf = ({ state }) => state.seats.map(({ name, team }) => [name, team]);
    expect([back.state.seats.length, seatsOf(back)]).toEqual([32, seatsOf(ann)]);
    expect(ann.state.world.tick - back.state.world.tick).toBeLessThanOrEqual(seconds(3));
    const bo = await rejoin(code, 'Bo');
    await ticksOn(back);
    for (const player of [bo, back]) await player.request('stand');
    await until(() => back.state.match.record === 'saved');
    expect([await epochOf(code), await verifies(cluster, back.state.match.replayId)]).toEqual([1, true]);
  });

  it('keeps a stranger a stranger through either process, and both codes over a takeover', async () => {
    const { code, ann, owner, other } = await underWay();
    for (const each of [owner, other]) {
      await expect.poll(async () => (await each.room(ann.roomId)).code).toBe(ann.roomId);
      expect((await each.http('GET', '/api/rooms')).text).not.toContain(code);
    }
    await until(() => epochOf(code).then((epoch) => epoch === 0));
    await owner.process.stop('SIGKILL');
    const stranger = await rejoin(ann.roomId, 'Ann');
    await expect(stranger.request('people')).rejects.toMatchObject({ reason: { code: 'not_allowed' } });
    const back = await rejoin(code, 'Ann');
    expect(back.roomId).toBe(ann.roomId);
    await back.request('configure', { listed: false });
    await until(() => stranger.closedWith);
    await finish(back);
  });

  it('lets a process that was only frozen write nothing to a room that it lost', async () => {
    const { code, ann, owner } = await underWay();
    owner.process.child.kill('SIGSTOP');
    // Waiting in the frozen process's socket, this ends its copy of the match the moment that it wakes.
    ann.hold({ y: 1 });
    await until(async () => (await epochOf(code)) === 1);
    const back = await rejoin(code, 'Ann');
    const before = await cluster.query('select id from matches');
    owner.process.child.kill('SIGCONT');
    await until(() => ann.closedWith);
    await ticksOn(back, seconds(2));
    expect([await cluster.query('select id from matches'), await epochOf(code)]).toEqual([before, 1]);
    await finish(await rejoin(code, 'Ann'));
  });

  it.each(['redis', 'postgres'])(
    'plays on while %s is away, takes nothing over, and recovers by itself',
    async (name) => {
      const { code, ann, owner, other } = await underWay();
      await cluster[name].stop();
      await ticksOn(ann, OUTAGE);
      expect((await owner.room(code)).phase).toBe('playing');
      await cluster[name].start();
      await expect.poll(async () => (await other.room(code)).phase).toBe('playing');
      await until(() => cluster.join(code, { watch: true }));
      await until(() => cluster.create({ game: 'snake', mode: 'solo' }));
      await ticksOn(ann, seconds(REAL ? 12 : 6));
      expect([ann.closedWith, await epochOf(code)]).toEqual([undefined, 0]);
      await finish(ann);
    },
  );
});
