// The commands that work on a file. Each prints its answer and returns the exit code.

import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { TICK_RATE } from '../shared/core/units.ts';
import type { Game } from '../shared/match/game.ts';
import { LevelError } from '../shared/protocol/level-error.ts';
import { MAX_LEVELS_BYTES, MAX_REPLAY_BYTES } from '../shared/protocol/limits.ts';
import { ReplayError, readReplay } from '../shared/replay/file.ts';
import { verify } from '../shared/replay/verify.ts';
import { readSettings } from './core/settings.ts';
import { gameTitle } from './core/titles.ts';
import { loadEnvFile } from './startup/env-file.ts';

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder.',
  EACCES: 'It may not be read.',
};

/** A file's text must not be able to steer the terminal. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');

/** Reads one byte more than `limit`, which is enough to refuse the file and keeps memory bounded. */
async function withFile(path: string, limit: number, work: (bytes: Uint8Array) => number): Promise<number> {
  try {
    return work(await buffer(createReadStream(path, { end: limit })));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!(error instanceof ReplayError || error instanceof LevelError || code)) throw error;
    console.error(printable(`${path}: ${FILE_PROBLEMS[code ?? ''] ?? message}`));
    return 1;
  }
}

export function verifyFile(path: string, json: boolean, games: readonly Game[]): Promise<number> {
  return withFile(path, MAX_REPLAY_BYTES, (bytes) => {
    const replay = readReplay(bytes, games);
    const { game, setup, names, log } = replay;
    const { scores, problem } = verify(replay);
    if (json)
      console.log(JSON.stringify({ game: game.id, mode: setup.mode, names, scores, verified: !problem, problem }));
    else {
      console.log(`${gameTitle(game.id)}, ${setup.mode}, ${Math.round(log.ticks / TICK_RATE)} s`);
      for (const [seat, name] of names.entries())
        console.log(`${String(scores[seat]).padStart(9)}  ${printable(name)}`);
      if (problem) console.error(`Not verified: ${problem}.`);
      else console.log('Verified: the log leads to these scores and to the final hash.');
    }
    return problem ? 1 : 0;
  });
}

export function listLevels(path: string, json: boolean, games: readonly Game[]): Promise<number> {
  return withFile(path, MAX_LEVELS_BYTES, (bytes) => {
    const format = games.find((game) => game.levels)?.levels;
    if (!format) throw new Error('No game here takes level sets.');
    const { levels, warnings } = format.read(bytes);
    const listed = levels.map(({ name, author, bricks }) => ({ name, author, bricks }));
    if (json) console.log(JSON.stringify({ levels: listed, warnings }));
    else {
      for (const [index, { name, author, bricks }] of listed.entries()) {
        const title = `${name || '(no name)'}${author && `, by ${author}`}`;
        console.log(printable(`${String(index + 1).padStart(4)}  ${title}: ${bricks} bricks`));
      }
      for (const warning of warnings) console.log(printable(`Note: ${warning}`));
    }
    return 0;
  });
}

export async function backUpTo(path: string): Promise<number> {
  // Loaded only now, so that the other commands start quickly.
  const { backUp, checkSource } = await import('./store/backup.ts');
  loadEnvFile();
  const settings = readSettings(process.env);
  await checkSource(settings);
  await backUp(settings, path);
  console.log(printable(`Backed up to ${path}.`));
  return 0;
}
