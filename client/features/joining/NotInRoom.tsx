import type { JSX } from 'preact';
import t from '#text/joining';
import type { ReconnectingClient } from '../../net/reconnecting-client.ts';
import { MessagePage, NoRoom, ReloadButton } from '../../ui/MessagePage.tsx';

/** The page of someone who is not in the room: not yet, or no longer. */
export function NotInRoom({
  client,
}: {
  client: Pick<ReconnectingClient<unknown>, 'code' | 'ending' | 'trouble'>;
}): JSX.Element {
  const ending = client.ending.value;
  if (!ending && !client.trouble.value) {
    return (
      <MessagePage title={t.unknownGame.title()} actions={<ReloadButton label={t.unknownGame.button()} />}>
        {t.unknownGame.advice()}
      </MessagePage>
    );
  }
  if (!ending)
    return (
      <MessagePage title={t.room(client)} waiting>
        {client.trouble.value}
      </MessagePage>
    );
  if (ending.code === 'not_found') return <NoRoom />;
  if (ending.code === 'replaced') {
    return (
      <MessagePage title={t.replaced.title()} actions={<ReloadButton label={t.replaced.button()} />}>
        {t.replaced.advice()}
      </MessagePage>
    );
  }
  const wasRemoved = ending.reason === 'removedByHost' || ending.reason === 'keptOut';
  const mayReturn = wasRemoved || ending.reason === 'tooManyMessages';
  return (
    <MessagePage title={t.out.title()} actions={mayReturn && <ReloadButton label={t.out.button()} />}>
      {ending.message} {wasRemoved && t.out.pointsKept()}
    </MessagePage>
  );
}
