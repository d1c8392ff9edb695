import { api, meta, RequestError } from './site.ts';

const RETRY_MS = 1000;

export type Kind = 'room' | 'party';

/** The page itself says so for the link that it was opened by. A code that leads nowhere is left to the room page. */
export async function kindOf(code: string): Promise<Kind> {
  if (meta('code') === code) return meta('kind') as Kind;
  for (;;) {
    try {
      return (await api<{ kind: Kind }>(`api/codes/${code}`)).kind;
    } catch (error) {
      if (error instanceof RequestError && error.status >= 400 && error.status < 500) return 'room';
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}
