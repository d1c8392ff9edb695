// A real server process, and clients on the stock SDK.
import { AsyncResource } from 'node:async_hooks';
import { join } from 'node:path';
import { Client } from '@colyseus/sdk';
import { SETTING_NAMES } from '../../server/core/settings.ts';
import { readReplay } from '../../shared/replay/file.ts';
import { verify } from '../../shared/replay/verify.ts';
import { servedGames } from './fixture-games.ts';
import { QUICK_COMPILER } from './node-flags.ts';
import { freePort, launch, onCleanUp, ROOT, scratchFolder, until } from './processes.ts';

const { FIXTURE_SERVER } = process.env;
const PROGRAMS = {
  fixture: FIXTURE_SERVER ? [QUICK_COMPILER, FIXTURE_SERVER] : ['--import', 'tsx', 'tests/support/fixture-server.ts'],
  built: [join(ROOT, 'bin/twoup.js')],
};
/** Several may be starting at once, on a machine that a browser is keeping busy. */
const START_MS = 120_000;

/** The environment, with any setting of ours that the developer has, there or in .env, made empty or unset. */
export const cleanEnvironment = () => ({
  ...process.env,
  ...Object.fromEntries(SETTING_NAMES.map((name) => [name, ''])),
  // An empty secret stops start-up.
  ADMIN_TOKEN: undefined,
  CREATE_PASSWORD: undefined,
});

/** HTTP and sockets to whatever answers at `url`. */
export function reach(url: string) {
  async function http(method, path, body?, headers = {}) {
    const raw = body === undefined || typeof body === 'string' || body instanceof Uint8Array;
    const response = await fetch(url + path, { method, headers, body: raw ? body : JSON.stringify(body) });
    const text = await response.text();
    const json = response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : undefined;
    return { status: response.status, headers: response.headers, text, json };
  }
  const get = async (path) => (await http('GET', path)).json;
  return {
    url,
    http,
    get,
    room: (code) => get(`/api/rooms/${code}`),
    async create(request) {
      const { status, json } = await http('POST', '/api/rooms', request);
      if (status !== 201) throw new Error(JSON.stringify(json));
      return json.code as string;
    },
    join: (code, options = {}) => follow(new Client(url).joinById(code, options)),
    async metric(name) {
      const lines = (await http('GET', '/metrics')).text.split('\n');
      return Number(lines.find((line) => line.startsWith(`${name} `))?.slice(name.length) ?? 0);
    },
  };
}

/** A joined room, once its state is in, with what it is told kept for the test to read. */
export async function follow(joining) {
  const room = await joining;
  room.reconnection.enabled = false;
  const input = room.input({ mode: 'reliable' });
  let holding: NodeJS.Timeout;
  Object.assign(room, {
    heard: [],
    /** Sends this input `hertz` times a second from now on. */
    hold(data, hertz = 60) {
      clearInterval(holding);
      Object.assign(input.data, { x: 0, y: 0, fire: false, aim: 0, ...data });
      holding = setInterval(() => input.send(), 1000 / hertz).unref();
    },
    phase: (phase) => until(() => room.state.phase === phase, `the phase ${phase}`),
  });
  room.onMessage('*', (type, payload) => room.heard.push({ type, ...payload }));
  room.onLeave((code) => {
    room.closedWith = code;
    clearInterval(holding);
  });
  onCleanUp(() => {
    room.reconnection.enabled = false;
    room.connection.close();
  });
  await until(() => room.state.phase ?? room.state.stage, 'the first state');
  return room;
}

export async function startArcade(
  settings = {},
  { program = 'fixture', cwd = program === 'built' ? scratchFolder() : ROOT, ...fixture } = {},
) {
  // What else the machine is doing must not decide whether a test's match starts.
  const anyLoad = { MAX_LOAD_PERCENT: 100 };
  const env = { PORT: await freePort(), HOST: '127.0.0.1', DATA_DIR: scratchFolder(), ...anyLoad, ...settings };
  const arcade = {
    ...reach(`http://127.0.0.1:${env.PORT}`),
    env,
    process: undefined as ReturnType<typeof launch>,
    /** Starts it again, on the same port and data. It is still cleaned up with whatever first started it. */
    start: AsyncResource.bind(async (changes = {}) => {
      const options = {
        cwd,
        env: { ...cleanEnvironment(), ...env, FIXTURE: JSON.stringify({ ...fixture, ...changes }) },
      };
      arcade.process = launch(process.execPath, PROGRAMS[program] ?? program, options);
      await until(
        () => arcade.process.output.includes('2UP is open') || !arcade.process.alive,
        'the server to start',
        START_MS,
      );
      const { process: started } = arcade;
      if (!started.alive) throw new Error(started.output);
      void started.exited.then(() => started.child.killed || console.error(`A server died:\n${started.output}`));
    }),
    logs: () =>
      arcade.process.output
        .split('\n')
        .filter((line) => /^\{.*\}$/.test(line))
        .map((line) => JSON.parse(line)),
    /** What it has logged as an error, except that a write was slow: on a busy machine, any write can be. */
    errors: () => arcade.logs().filter(({ level, err }) => level >= 50 && !/slow to answer/.test(err?.message)),
  };
  await arcade.start();
  return arcade;
}

export const keyOf = (name) => `${name}-key-`.padEnd(24, '0');

/** A room with these people seated and, unless `ready` is false, its match under way. */
export async function seated(arcade, request, names = ['Ann', 'Bo'], { ready = true } = {}) {
  const code = await arcade.create({ game: 'puppet', mode: names.length > 1 ? 'coop' : 'solo', ...request });
  const people = [];
  for (const name of names) people.push(await arcade.join(code, { name, key: keyOf(name) }));
  if (ready) for (const person of people) person.send('ready');
  if (ready) await people[0].phase('playing');
  return { code, people };
}

/** Resolves once the room's match has advanced by `ticks`. */
export async function ticksOn(room, ticks = 20) {
  const from = room.state.world.tick;
  await until(() => room.state.world.tick >= from + ticks, 'the match to tick on');
}

/** Whether a stored replay leads to its scores. */
export async function verifies(arcade, replayId) {
  const { text } = await arcade.http('GET', `/api/replays/${replayId}`);
  return verify(readReplay(Buffer.from(text), servedGames)).problem === undefined;
}
