// A player's record and drafts as a file, to keep or to take to another device. It holds no key and no room's code.
import { z } from 'zod';
import fieldProblems from '#text/reasons-fields';
import t from '#text/record';
import { decodeText } from '../../shared/core/decode-text.ts';
import { ROOM_MODES } from '../../shared/match/setup.ts';
import { explain } from '../../shared/protocol/reasons.ts';
import { causeOf } from '../../shared/protocol/validation.ts';
import { readBests } from './bests.ts';
import { DRAFT_PREFIX, RELEASE_2_DRAFT, type StoredDraft } from './drafts.ts';
import { readMatches, readMedals } from './history.ts';
import { randomKey } from './keys.ts';
import { PARTIES_ENTRY, readParties } from './parties.ts';
import { readSavedSets } from './saved-sets.ts';
import { browserStore } from './store.ts';
import { daysPlayed } from './streak.ts';

const FORMAT = '2up-record';
const VERSION = 1;
/** More than a browser's storage holds. */
const MAX_BYTES = 20_000_000;

const id = z.string().regex(/^[\w-]{1,64}$/);
/** Another program may have rewritten it in local time. */
const time = z
  .string()
  .overwrite((text) => text.replace(' ', 'T'))
  .check(z.iso.datetime({ offset: true }))
  .transform((text) => new Date(text).toISOString());
const count = z.int().min(0);
const board = z.string().regex(new RegExp(`^[\\w-]+ (${ROOM_MODES.join('|')}) \\d+ \\d+( [\\w-]+=[\\w-]+)*$`));
const run = { score: z.int(), replayId: id.optional() };

const Header = z.object({ format: z.literal(FORMAT), version: z.int().min(1) });
/** Parsing drops any other field, and so the `match` that names a room. */
const Contents = z.object({
  bests: z.array(z.object({ board, ...run })),
  matches: z.array(
    z.object({ game: id, mode: z.enum(ROOM_MODES), daily: z.boolean(), won: z.boolean(), playedAt: time, ...run }),
  ),
  medals: z.array(z.string().regex(/^[\w-]+ [\w-]+$/)),
  dailyDays: z.array(z.iso.date()),
  parties: z.array(z.object({ id, playedAt: time, players: count, place: count.optional(), points: count.optional() })),
  savedSets: z.array(z.object({ id, title: z.string(), savedAt: time })),
  drafts: z.array(z.object({ file: z.string().regex(/^Version:/), editedAt: count.max(8e15) })),
});
type Contents = z.infer<typeof Contents>;

function storedDrafts(): Contents['drafts'] {
  const names = browserStore.names().filter((name) => name === RELEASE_2_DRAFT || name.startsWith(DRAFT_PREFIX));
  return names.flatMap((name) => {
    const { file, replaced, editedAt = 0 } = browserStore.read<Partial<StoredDraft> & { replaced?: string }>(name, {});
    return [file, replaced].flatMap((text) => (text ? { file: text, editedAt } : []));
  });
}

export function writeRecord(): string {
  const stored: Contents = {
    bests: Object.entries(readBests()).map(([board, best]) => ({ board, ...best })),
    matches: readMatches(),
    medals: Object.keys(readMedals()),
    dailyDays: [...daysPlayed()],
    parties: readParties(),
    savedSets: readSavedSets(),
    drafts: storedDrafts(),
  };
  // One entry that has been spoiled must not cost the rest.
  const lists = Object.entries(Contents.shape).map(([name, { element }]) => [
    name,
    stored[name as keyof Contents].flatMap((entry) => element.safeParse(entry).data ?? []),
  ]);
  return JSON.stringify({ format: FORMAT, version: VERSION, ...Object.fromEntries(lists) }, null, 1);
}

async function read(file: Blob): Promise<Contents> {
  const json: unknown = await (file.size > MAX_BYTES ? new Blob() : file)
    .arrayBuffer()
    .then((bytes) => JSON.parse(decodeText(new Uint8Array(bytes))))
    .catch(() => undefined);
  const header = Header.safeParse(json).data;
  if (!header) throw new Error(t.file.notARecord());
  if (header.version > VERSION) throw new Error(t.file.newer());
  const { data, error } = Contents.safeParse(json);
  if (error) throw new Error(t.file.damaged({ problem: explain(fieldProblems, causeOf(error, FORMAT)).message }));
  return data;
}

/** All that is `here`, and whatever of the `loaded` differs from it in some of the `keys`, newest first. */
function merged<T>(here: T[], loaded: T[], keys: (keyof T)[], time: keyof T): T[] {
  const keyOf = (entry: T): string => keys.map((key) => entry[key]).join();
  const added = new Map(loaded.map((entry) => [keyOf(entry), entry]));
  for (const entry of here) added.delete(keyOf(entry));
  return [...here, ...added.values()].sort((a, b) => String(b[time]).localeCompare(String(a[time])));
}

/** Loaded tables go first, as the least recently played. */
function mergedBests(loaded: Contents['bests']): ReturnType<typeof readBests> {
  const bests = new Map(Object.entries(readBests()));
  const here = [...bests.keys()];
  for (const { board, ...best } of loaded)
    if (best.score > (bests.get(board)?.score ?? -Infinity)) bests.set(board, { ...best, match: '' });
  return Object.fromEntries([...bests].sort(([a], [b]) => here.indexOf(a) - here.indexOf(b)));
}

/** Adds a file to what this browser has. Throws an Error for the player, and a bad file changes nothing. */
export async function loadRecord(file: Blob): Promise<void> {
  const { bests, matches, medals, dailyDays, parties, savedSets, drafts } = await read(file);
  const played = matches.map((each) => ({ ...each, match: each.playedAt }));
  const newDrafts = new Map(drafts.map((draft) => [draft.file, { ...draft, current: 0 }]));
  for (const { file } of storedDrafts()) newDrafts.delete(file);
  const entries = {
    bests: mergedBests(bests),
    matches: merged(readMatches(), played, ['game', 'playedAt'], 'playedAt'),
    medals: { ...Object.fromEntries(medals.map((medal) => [medal, ''])), ...readMedals() },
    localDailyDays: [...new Set([...daysPlayed(), ...dailyDays])],
    [PARTIES_ENTRY]: merged(readParties(), parties, ['id'], 'playedAt'),
    savedSets: merged(readSavedSets(), savedSets, ['id'], 'savedAt'),
    ...Object.fromEntries([...newDrafts.values()].map((draft) => [DRAFT_PREFIX + randomKey(), draft])),
  };
  const written = Object.entries(entries).map(([name, value]) => browserStore.write(name, value));
  if (written.includes(false)) throw new Error(t.file.notKept());
}
