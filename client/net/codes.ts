import type { CodeKind } from '../../shared/protocol/api.ts';
import { keepTrying } from './retry.ts';
import { api, meta } from './site.ts';

/** The page itself says so for the link that it was opened by. A code that leads nowhere is left to the room page. */
export async function kindOf(code: string, onTrouble: (text: string) => void): Promise<CodeKind> {
  if (meta('code') === code) return meta('kind') as CodeKind;
  const ask = async (): Promise<CodeKind> => (await api<{ kind: CodeKind }>(`api/codes/${code}`)).kind;
  return keepTrying(ask, (text) => onTrouble(text)).catch(() => 'room');
}
