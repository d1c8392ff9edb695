// The arcade's pages, and their addresses. The server answers 404 for any other, and the client has a component for each.
import { readCode } from './room-code.ts';

/** The pages whose address is their name, and whether an id comes after it. */
export const NAMED_PAGES = {
  tv: 'no id',
  scores: 'no id',
  record: 'no id',
  admin: 'no id',
  replay: 'optional id',
  edit: 'optional id',
  results: 'id',
  walls: 'id',
  race: 'id',
} as const;
export type PageName = keyof typeof NAMED_PAGES;

/** What may follow `/r/CODE`. */
export const ROOM_VIEWS = ['watch', 'tv', 'pad'] as const;
export type RoomView = (typeof ROOM_VIEWS)[number];

export type Address =
  | { page: 'front' }
  | { page: 'code'; code: string | undefined; view: RoomView | undefined }
  | { page: PageName; id: string };

/** Links come with whatever a sentence or a chat app left on their end. */
const tidied = (part: string): string => part.replace(/^(\w*)(\W|%[\da-f]{2})*$/i, '$1').toLowerCase();

/** The page at a path below the arcade's root, if there is one. */
export function readAddress(path: string): Address | undefined {
  const [first, id = '', ...rest] = path.replace(/^\//, '').split('/').map(tidied);
  if (first === 'r')
    return { page: 'code', code: readCode(`/${path}`), view: ROOM_VIEWS.find((view) => view === rest[0]) };
  if (rest.some(Boolean)) return undefined;
  if (first === '') return id ? undefined : { page: 'front' };
  if (!Object.hasOwn(NAMED_PAGES, first)) return undefined;
  const page = first as PageName;
  return NAMED_PAGES[page] === (id ? 'no id' : 'id') ? undefined : { page, id };
}
