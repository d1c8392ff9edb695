import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { expect, it } from 'vitest';
import { catchGame } from '../../examples/catch/game.ts';
import { MAX_PACKED, NEUTRAL, pack } from '../../shared/core/input.ts';
import { clamp } from '../../shared/core/maths.ts';
import { between, chance, pick, seededRng } from '../../shared/core/random.ts';
import { minutes } from '../../shared/core/units.ts';
import { games } from '../../shared/games/index.ts';
import { Match } from '../../shared/match/match.ts';
import { ReplayError, readReplay, writeReplay } from '../../shared/replay/file.ts';
import { Log } from '../../shared/replay/log.ts';
import { Playback } from '../../shared/replay/playback.ts';
import { verify } from '../../shared/replay/verify.ts';
import { recordBots, setupFor } from '../support/matches.ts';

const file = recordBots(catchGame, setupFor(catchGame, 'versus', { settings: { length: 'quick' } }));
const fields = JSON.parse(file);
const read = (source, from = [catchGame]) =>
  readReplay(typeof source === 'string' ? Buffer.from(source) : source, from);
const edited = (changes) => JSON.stringify({ ...fields, ...changes });

it('round-trips any log, whole or in pieces', () => {
  const rows = fc.array(fc.tuple(fc.nat(MAX_PACKED), fc.nat(20)), { maxLength: 80 });
  const property = fc.property(rows, rows, (first, second) => {
    const [log, copy] = [new Log(2), new Log(2)];
    for (const part of [first, second]) {
      const from = log.ticks;
      for (const inputs of part) log.record(inputs);
      copy.append(log.encode(from), part.length);
    }
    expect([...first, ...second].map((_, tick) => copy.at(tick))).toEqual([...first, ...second]);
  });
  fc.assert(property, { seed: 1 });
});

it.each([
  ['as written', file],
  ['with a byte order mark', `\ufeff${file}`],
  ['indented, with CRLF', JSON.stringify(fields, null, 2).replaceAll('\n', '\r\n')],
  ['whose date was rewritten in local time', edited({ playedAt: '2000-01-01T05:30:00+05:30' })],
  ['as UTF-16', Buffer.from(`\ufeff${file}`, 'utf16le')],
])('verifies a replay %s', (_how, source) => {
  expect(fields.scores[0]).toBeGreaterThan(0);
  expect(verify(read(source))).toEqual({ scores: fields.scores, problem: undefined });
});

it.each([
  ['a raised score', { scores: [999, fields.scores[1]] }, /claims 999/],
  ['another seed', { seed: 77 }, /its log leads to/],
  ['another hash', { hash: '00000000' }, /final hash/],
  ['an earlier end', { commands: [{ tick: fields.ticks - 1, kind: 'abort', seat: 0 }] }, /do not end together/],
])('fails a replay with %s', (_what, changes, problem) =>
  expect(verify(read(edited(changes))).problem).toMatch(problem),
);

it.each([
  ['empty', '', 'notAReplay'],
  ['foreign', '{"format":"other"}', 'notAReplay'],
  ['cut off', file.slice(0, -40), 'replayCutOff'],
  ['oversized', file.padEnd(5_000_000), 'replayTooLarge'],
  ['of a newer format', edited({ version: 3, inputs: 5 }), 'newerFormat'],
  ['of newer rules', edited({ rules: 9 }), 'newerRules', /rules 9/],
  ['of another game', edited({ game: 'pong' }), 'newerGame', /"pong"/],
  ['for too many seats', edited({ seats: 9 }), 'damagedField', /seats/],
  ['longer than any match', edited({ ticks: 1e9 }), 'damagedField', /ticks/],
  ['shorter than its inputs', edited({ ticks: 500 }), 'damagedInputs'],
  ['a bomb', edited({ inputs: Buffer.from(deflateSync(new Uint8Array(2e7))).toString('base64') }), 'inputsTooLong'],
])('refuses a file that is %s, and says so', (_what, source, reason, naming = /./) => {
  expect(() => read(source)).toThrow(ReplayError);
  expect(() => read(source)).toThrow(expect.objectContaining({ reason, message: expect.stringMatching(naming) }));
});

it('gives any bytes, and any value in any field, a verdict or a clean refusal', () => {
  const corrupted = fc
    .tuple(fc.nat(file.length - 1), fc.nat(255))
    .map(([at, byte]) => Buffer.from(file).fill(byte, at, at + 1));
  const swapped = fc
    .tuple(fc.constantFrom(...Object.keys(fields), 'levels'), fc.jsonValue())
    .map(([name, value]) => edited({ [name]: value }));
  const inputs = fc.uint8Array().map((bytes) => edited({ inputs: Buffer.from(deflateSync(bytes)).toString('base64') }));
  const property = fc.property(fc.oneof(fc.uint8Array(), corrupted, swapped, inputs), (source) => {
    try {
      expect(verify(read(source)).scores).toHaveLength(2);
    } catch (error) {
      if (!(error instanceof ReplayError)) throw error;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

it('seeks to the same world, forward or back, as playing straight there', () => {
  const { game, setup, log } = read(recordBots(catchGame, setupFor(catchGame, 'turns', { seats: 3 })));
  const seeking = new Playback(game, setup, log);
  for (const tick of [log.ticks, 0, 3001, 299, 300, 5000]) {
    const straight = new Playback(game, setup, log);
    while (straight.match.tick < tick && !straight.ended) straight.step();
    seeking.seek(tick);
    expect(seeking.match.save()).toEqual(straight.match.save());
  }
});

it.each([
  ['invaders', 8000],
  ['shooter', 8000],
  ['snake', 8000],
  ['breakout', 40_000],
])('keeps three minutes of two-player %s under %i bytes', (id, limit) => {
  const game = games.find((each) => each.id === id);
  const replay = recordBots(
    game,
    setupFor(game, 'coop', { settings: { length: 'endless', difficulty: 'easy' } }),
    2,
    minutes(3),
  );
  expect((replay.length * minutes(3)) / JSON.parse(replay).ticks).toBeLessThan(limit);
});

const KEYS = [{ x: -1 }, { x: 0 }, { x: 1 }, { y: -1 }, { y: 0 }, { y: 1 }, { fire: true }, { fire: false }];

// Bots press less than people do, so these hands are never still.
it.each([
  ['a key every sixth tick', 8000, (input, luck) => ({ ...input, ...(chance(luck, 16) && pick(luck, KEYS)) })],
  [
    'a pointer that moves on every tick',
    40_000,
    (input, luck) => ({ ...input, aim: clamp(input.aim + between(luck, -20, 20), 1, 640) }),
  ],
])('keeps three minutes of two people with %s under %i bytes', (_hands, limit, next) => {
  const [log, luck] = [new Log(2), seededRng(1)];
  let inputs = [NEUTRAL, NEUTRAL];
  while (log.ticks < minutes(3)) {
    inputs = inputs.map((input) => next(input, luck));
    log.record(inputs.map(pack));
  }
  const match = new Match(catchGame, setupFor(catchGame, 'versus'));
  const written = writeReplay(match, log, ['Ann', 'Bo'], fields.playedAt);
  expect(written.length).toBeLessThan(limit);
  expect(written.length).toBeGreaterThan(limit / 4);
});
