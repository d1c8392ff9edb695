// Fills a server's database: scores, results, and rooms, cups and parties that are stopped in the middle.
import { setTimeout as sleep } from 'node:timers/promises';
import { seconds } from '../../../shared/core/units.ts';
import { keyOf, seated, ticksOn } from '../../support/arcade.ts';
import { levelSet } from '../../support/level-set.ts';
import { joinParty, openParty } from '../../support/parties.ts';
import { until } from '../../support/processes.ts';
import { GUESTS } from '../stored-data.ts';

const roomsOn = (savedSet) => [
  { request: { game: 'invaders', mode: 'coop', rotation: 'stay' }, names: ['Ann', 'Zoë'], crowd: true },
  { request: { game: 'invaders', mode: 'solo', rules: 1, listed: false }, names: ['Ann'] },
  { request: { game: 'breakout', mode: 'solo' }, names: ['Bo'], levels: true },
  { request: { game: 'breakout', mode: 'coop', levels: savedSet }, names: ['Bo', 'Cy'] },
  { request: { game: 'breakout', mode: 'versus', settings: { difficulty: 'hard' } }, names: ['Cy', 'Di'], help: true },
  { request: { game: 'shooter', mode: 'versus', bots: 1, skill: 2 }, names: ['Di'] },
  { request: { game: 'shooter', mode: 'coop' }, names: ['Di'], sofa: true },
  { request: { game: 'shooter', mode: 'solo', daily: true }, names: ["Flo'); --"] },
  { request: { game: 'snake', mode: 'turns', settings: { length: 'quick' } }, names: ['Ann', 'Bo'] },
];
const tablesOn = (savedSet) => [
  'game=invaders&mode=coop&rules=2',
  'game=invaders&mode=solo&rules=1',
  `game=breakout&mode=coop&levels=${savedSet}&rules=2`,
  'game=breakout&mode=versus&difficulty=hard&rules=2',
  `game=shooter&daily=${new Date().toISOString().slice(0, 10)}&rules=2`,
  'game=snake&mode=turns&length=quick&rules=2',
];

const sweep = (tick) => ({ x: Math.floor(tick / 45) % 2 ? 1 : -1, fire: tick % 10 < 5 });
const circle = (tick) => ({ x: [1, 0, -1, 0][Math.floor(tick / 20) % 4], y: [0, 1, 0, -1][Math.floor(tick / 20) % 4] });

function play(person, steer = sweep) {
  const input = person.input();
  let tick = 0;
  const timer = setInterval(() => {
    Object.assign(input.data, steer(++tick));
    input.send();
  }, 1000 / 60);
  person.onLeave(() => clearInterval(timer));
}

const inPlay = ({ state }) =>
  until(() => state.phase === 'playing' && state.world.tick > 60, `play in ${state.game} ${state.mode}`);

async function sitAgain(people) {
  for (const person of people) {
    await person.request('sit');
    await until(() => person.state.seats.some(({ sessionId }) => sessionId === person.sessionId));
  }
}

/** Starts a room's next match, and resolves once it is in play. */
async function begin(people) {
  for (const person of people) await person.request('ready');
  await inPlay(people[0]);
}

async function removeEve(arcade, code, host) {
  await host.request('remove', { sessionId: (await arcade.join(code, { key: keyOf('Eve') })).sessionId });
}

// Each of these resolves to a code, and to `start`, which begins what is to be in play when the server stops.

/** A room that has finished one match. */
async function room(arcade, { request, names, levels, crowd, help, sofa }) {
  const { code, people } = await seated(arcade, request, names, { ready: false });
  const [host] = people;
  const addKit = () => host.request('addPlayer', { slot: 1, name: 'Kit' });
  if (levels)
    await arcade.http('PUT', `/api/rooms/${code}/levels`, levelSet(), { authorization: `Bearer ${keyOf(names[0])}` });
  if (sofa) await addKit();
  for (const person of people) play(person);
  await begin(people);
  await until(() => host.state.phase === 'results' || host.state.world.tick > seconds(12), 'a result', 120_000);
  if (host.state.phase !== 'results') for (const person of people) await person.request('stand');
  await until(() => host.state.match.record === 'saved');
  await sitAgain(people);
  if (sofa) await addKit();
  if (help) await host.request('handicap', { seat: 1, handicap: 2 });
  if (crowd) {
    await (await arcade.join(code, { name: 'Cy', key: keyOf('Cy') })).request('sit');
    await removeEve(arcade, code, host);
  }
  return { code, start: () => begin(people) };
}

/** A cup whose first match Ann has won. */
async function cup(arcade, stage) {
  const { code, people } = await seated(arcade, { game: 'snake' }, ['Ann', 'Bo'], { ready: false });
  const [ann, bo] = people;
  await ann.request('cup', { games: ['breakout', 'shooter', 'snake'] });
  await until(() => ann.state.cup.stage === 'standings');
  await begin(people);
  await bo.request('stand');
  await until(() => ann.state.cup.played === 1 && ann.state.cup.stage === 'standings');
  await sitAgain([bo]);
  if (stage === 'match') return { code, start: () => begin(people) };
  await ann.request('endCup');
  return { code, resultsId: await until(() => ann.state.cup.resultsId) };
}

/** A party of three guests and a bot, which has played one heat. */
async function party(arcade, stage) {
  const games = ['final', 'podium'].includes(stage) ? ['invaders'] : ['invaders', 'shooter', 'snake'];
  const { code, organiser } = await openParty(arcade, { games, heatSeconds: 180, bots: 1, chat: true });
  const { state } = organiser;
  const guests = [];
  for (const name of GUESTS) guests.push(await joinParty(arcade, code, { name, key: keyOf(name) }));
  await removeEve(arcade, code, organiser);
  play(guests[0]);
  guests[1].hold({ fire: true });
  async function skipTo(next) {
    await organiser.request('next');
    await organiser.stage(next);
  }
  async function playHeat() {
    await skipTo('heat');
    await until(() => state.leaders[1]?.score > 0 && state.secondsLeft < 177, 'some scores');
  }
  async function startFinal() {
    await skipTo('final');
    const finalCode = await until(() => state.finalCode);
    const finalists = await Promise.all(GUESTS.map((name) => arcade.join(finalCode, { key: keyOf(name) })));
    for (const finalist of finalists) play(finalist, circle);
    await inPlay(finalists[0]);
    return finalists;
  }

  await organiser.request('start');
  await playHeat();
  await skipTo('standings');
  if (stage === 'podium') {
    const finalists = await startFinal();
    await ticksOn(finalists[0]);
    for (const finalist of finalists) await finalist.request('stand');
    return { code, resultsId: await until(() => state.resultsId) };
  }
  if (stage === 'heat') {
    await skipTo('practice');
    await playHeat();
  }
  await organiser.request('hold');
  const goOn = {
    heat: () => organiser.request('resume').then(() => until(() => state.hold === '')),
    final: startFinal,
  };
  return { code, start: goOn[stage] };
}

/** Leaves the server stopped. Returns the queries, ids and codes by which to read it all back. */
export async function playEvening(arcade) {
  const savedSet = (await arcade.http('POST', '/api/levels', levelSet())).json.id;
  const [rooms, cups, parties] = await Promise.all([
    Promise.all(roomsOn(savedSet).map((each) => room(arcade, each))),
    Promise.all(['match', 'podium'].map((stage) => cup(arcade, stage))),
    Promise.all(['heat', 'standings', 'final', 'podium'].map((stage) => party(arcade, stage))),
  ]);
  const all = [...rooms, ...cups, ...parties];
  // Seats settle for 4 s after a result. Waiting that out lets all the matches start together.
  await sleep(5000);
  await Promise.all(all.map(({ start }) => start?.()));
  await arcade.process.stop('SIGTERM');
  const codes = (list) => list.map(({ code }) => code);
  return {
    ...{ tables: tablesOn(savedSet), savedSets: [savedSet], results: all.flatMap(({ resultsId }) => resultsId ?? []) },
    ...{ rooms: codes(rooms), cups: codes(cups), parties: codes(parties) },
  };
}
