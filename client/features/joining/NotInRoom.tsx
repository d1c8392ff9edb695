import type { JSX } from 'preact';
import { CloseCode } from '../../../shared/protocol/close-codes.ts';
import { REFUSAL_STATUS } from '../../../shared/protocol/refusals.ts';
import type { ReconnectingClient } from '../../net/reconnecting-client.ts';
import { MessagePage, NoRoom } from '../../ui/MessagePage.tsx';

/** The page of someone who is not in the room: not yet, or no longer. */
export function NotInRoom({
  client,
}: {
  client: Pick<ReconnectingClient<unknown>, 'code' | 'ending' | 'trouble'>;
}): JSX.Element {
  const ending = client.ending.value;
  const again = (label: string): JSX.Element => (
    <button type="button" class="primary" onClick={() => location.reload()}>
      {label}
    </button>
  );
  if (!ending && !client.trouble.value) {
    return (
      <MessagePage title="Unknown game" actions={again('Reload')}>
        This page does not have that room's game. A reload may fetch it.
      </MessagePage>
    );
  }
  if (!ending)
    return (
      <MessagePage title={`Room \u2068${client.code}\u2069`} waiting>
        {client.trouble.value}
      </MessagePage>
    );
  if (ending.code === 404) return <NoRoom />;
  if (ending.code === CloseCode.replaced) {
    return (
      <MessagePage title="In another tab" actions={again('Play here instead')}>
        You joined this room from another tab, which now has your place.
      </MessagePage>
    );
  }
  if (ending.code === CloseCode.removed || ending.code === REFUSAL_STATUS.not_allowed) {
    return (
      <MessagePage title="Out of the room" actions={again('Join again')}>
        {ending.message} If they let you back, you will have your points.
      </MessagePage>
    );
  }
  return (
    <MessagePage title="Out of the room" actions={ending.code === CloseCode.flooding && again('Join again')}>
      {ending.message}
    </MessagePage>
  );
}
