import type { RoomContext } from '../../context/room.ts';
import { navigate } from '../../net/router.ts';

/** Goes between the pad and the ordinary page. Both join with this tab's key, so the seat and the host's role go too. */
export function switchPage({ client }: RoomContext, to: 'pad' | 'field'): void {
  client.end(false);
  navigate(`r/${client.code}${to === 'pad' ? '/pad' : ''}`, { replace: true });
}
