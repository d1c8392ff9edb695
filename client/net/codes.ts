import type { CodeKind } from '../../shared/protocol/api.ts';
import { RETRYING, waitToRetry } from './retry.ts';
import { api, meta, type RequestError } from './site.ts';

/** The page itself says so for the link that it was opened by. A code that leads nowhere is left to the room page. */
export async function kindOf(code: string, onTrouble: (text: string) => void): Promise<CodeKind> {
  if (meta('code') === code) return meta('kind') as CodeKind;
  for (let attempt = 0; ; attempt++) {
    try {
      return (await api<{ kind: CodeKind }>(`api/codes/${code}`)).kind;
    } catch (error) {
      const { code: cause = 'unreachable' } = error as RequestError;
      const retrying = RETRYING[cause];
      if (!retrying) return 'room';
      onTrouble(retrying());
      await waitToRetry(cause, attempt);
    }
  }
}
