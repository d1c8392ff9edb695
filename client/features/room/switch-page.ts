import { navigate } from '../../net/router.ts';
import { isShared, type RoomContext } from './context.ts';

/** A pad serves one player, and a big screen is what they look at. */
export const canBePad = (room: RoomContext): boolean => !isShared(room);

/** Goes between the pad and the ordinary page. Both join with this tab's key, so the seat and the host's role go too. */
export function switchPage({ client }: RoomContext, to: 'pad' | 'field'): void {
  client.end(false);
  navigate(`r/${client.code}${to === 'pad' ? '/pad' : ''}`, { replace: true });
}
