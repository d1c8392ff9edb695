// What a server offers a client on the stock SDK.
import { range } from '../../../shared/core/maths.ts';
import { keyOf, seated } from '../../support/arcade.ts';
import { levelSet } from '../../support/level-set.ts';
import { joinParty, openParty } from '../../support/parties.ts';
import { until } from '../../support/processes.ts';
import { ADMIN_TOKEN, bearer, heardLines, requestLines, schemaFields } from './lines.ts';

const GAMES = ['invaders', 'breakout', 'snake', 'shooter'];

const hears = (client, wanted) => until(() => client.heard.some(({ type }) => type === wanted), `a ${wanted}`);

export async function state(arcade) {
  const lines = [];
  for (const game of GAMES) {
    const room = await arcade.join(await arcade.create({ game, mode: 'solo' }));
    lines.push(
      ...schemaFields('input', room.input().data.constructor),
      ...schemaFields('state', room.state.constructor),
      ...schemaFields(`${game} world`, room.state.world.constructor),
    );
  }
  const { organiser } = await openParty(arcade);
  return [...lines, ...schemaFields('party state', organiser.state.constructor)];
}

async function roomMessages(arcade) {
  const { code, people } = await seated(arcade, { game: 'breakout', seats: 3 }, ['Ann', 'Bo'], { ready: false });
  const [host, guest] = people;
  const watcher = await arcade.join(code, { watch: true, notices: true, formerKeys: [keyOf('Nobody')] });
  const { sessionId } = watcher;
  await arcade.http('PUT', `/api/rooms/${code}/levels`, levelSet(), bearer(keyOf('Ann')));
  const lines = [];
  async function request(sender, type, payload?) {
    const label = `message ${type} from the ${sender === host ? 'host' : 'guest'}`;
    lines.push(...(await requestLines(label, sender, type, payload)));
  }
  for (const type of ['ready', 'unready', 'stand', 'sit', 'away', 'back', 'name', 'start']) await request(guest, type);
  await request(guest, 'name', 'Bob');
  await request(guest, 'chat', 'Hello');
  await request(guest, 'react', '🔥');
  await request(guest, 'addPlayer', { slot: 1, name: 'Kit' });
  await request(guest, 'namePlayer', { slot: 1, name: 'Kat' });
  await request(guest, 'removePlayer', { slot: 1 });
  guest.send('configure', { locked: true });
  await request(host, 'rename', { sessionId, name: 'Wes' });
  await watcher.request('chat', 'Oops');
  await request(host, 'mute', { sessionId, muted: true });
  await Promise.all([
    hears(guest, 'refused'),
    hears(host, 'react'),
    hears(watcher, 'notice'),
    hears(watcher, 'retract'),
  ]);
  lines.push(...heardLines('broadcast', host, guest, watcher));

  await request(host, 'configure', { rotation: 'stay', seed: null });
  await request(host, 'bot', { seat: 2, skill: 0 });
  await request(host, 'levels', { first: 1 });
  await request(host, 'remove', { sessionId });
  await request(host, 'people', { search: '' });
  await request(host, 'readmit', { sessionId });
  await request(guest, 'ready');
  await request(host, 'start');
  await until(() => host.state.phase === 'playing' && host.state.world.hold === 0, 'play');
  for (const type of ['skip', 'pause', 'resume']) await request(host, type);
  await request(guest, 'unplugged', { slot: 0 });
  await request(host, 'host', { sessionId: guest.sessionId });
  return lines;
}

async function cupMessages(arcade) {
  const { people } = await seated(arcade, { game: 'snake', mode: 'versus' }, ['Ann', 'Bo'], { ready: false });
  const lines = [];
  for (const [type, payload] of [
    ['handicap', { seat: 1, handicap: 2 }],
    ['cup', { games: ['snake', 'breakout'], queue: true, bots: 1, skill: 0 }],
    ['endCup'],
    ['closeCup'],
  ])
    lines.push(...(await requestLines(`message ${type} from the host`, people[0], type, payload)));
  return lines;
}

async function partyMessages(arcade) {
  const { code, organiser } = await openParty(arcade, { games: ['invaders'], bots: 1 });
  const guest = await joinParty(arcade, code, { name: 'Ann', paced: true });
  const lines = [];
  async function request(sender, type, payload?) {
    const label = `party message ${type} from the ${sender === guest ? 'guest' : 'organiser'}`;
    lines.push(...(await requestLines(label, sender, type, payload)));
  }
  for (const type of ['stand', 'sit', 'start', 'name']) await request(guest, type);
  await request(organiser, 'configure', { heatSeconds: 180, chat: true });
  await request(guest, 'chat', 'Hello');
  await request(organiser, 'boards', true);
  for (const type of ['start', 'hold', 'resume']) await request(organiser, type);
  // The clock starts again after a countdown.
  await until(() => organiser.state.hold === '', 'the hold to end');
  await request(organiser, 'next');
  await guest.stage('heat');
  await request(guest, 'play');
  await Promise.all([hears(guest, 'run'), hears(organiser, 'boards')]);
  await until(() => organiser.state.secondsLeft < 179, 'the heat to count');
  await request(organiser, 'end');
  await until(() => guest.heard.some(({ heats }) => heats?.[0]?.replayId), 'a result');
  await request(guest, 'support', 1);
  await request(guest, 'cheer');
  // Who is above, and whether a heat is seen before its result, are chance, and a world's fields are among the state's.
  return [...lines, ...heardLines('party broadcast', guest, organiser)].filter(
    (line) => !/\.(above|world)\.|: null$/.test(line),
  );
}

export async function messages(arcade) {
  return (await Promise.all([roomMessages, cupMessages, partyMessages].map((list) => list(arcade)))).flat();
}

export async function closeCodes(arcade) {
  const causes = {
    'the key joins again': (code) => arcade.join(code, { key: keyOf('Bo') }),
    'the host removes': (_code, [host, { sessionId }]) => host.send('remove', { sessionId }),
    'the room closes': (code) => arcade.http('DELETE', `/api/rooms/${code}`, undefined, bearer(ADMIN_TOKEN)),
    'the client floods': (_code, [, guest]) => range(5000).map(() => guest.input().send()),
    'the server stops': () => arcade.process.stop('SIGTERM'),
  };
  const lines = [];
  for (const [name, cause] of Object.entries(causes)) {
    const { code, people } = await seated(arcade, { game: 'snake' }, ['Ann', 'Bo'], { ready: false });
    await cause(code, people);
    lines.push(`close code when ${name}: ${await until(() => people[1].closedWith, `a close when ${name}`)}`);
  }
  return lines;
}
