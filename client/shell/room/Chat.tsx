import type { JSX, TargetedSubmitEvent } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { REACTIONS } from '../../../shared/protocol/chat.ts';
import { MAX_CHAT } from '../../../shared/protocol/limits.ts';
import { showToast } from '../parts/Toast.tsx';
import { IconButton } from '../parts/Tools.tsx';
import type { RoomContext } from './context.ts';

export function Chat({ room }: { room: RoomContext }): JSX.Element {
  const { client, info, isHost, isUp, send } = room;
  const list = useRef<HTMLDivElement>(null);
  const lines = client.chatMessages.value.filter(({ kind }) => kind === 'chat');
  useEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [lines.at(-1)?.id]);
  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = event.currentTarget;
    const text = String(new FormData(form).get('line')).trim();
    // A line that is refused stays in the box.
    if (text) client.request('chat', text).then(() => form.reset(), showToast);
    if (isUp) (document.activeElement as HTMLElement | null)?.blur();
  }
  return (
    <section class="chat">
      <h2>Chat</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it */}
      <div class="log" role="log" aria-label="Chat" tabIndex={0} ref={list}>
        {lines.map(({ id, name, text, sessionId }) => (
          <p key={id}>
            <bdi>{name}</bdi> <span dir="auto">{text}</span>
            {isHost && sessionId !== room.sessionId && (
              <IconButton icon="close" label={`Remove ${name}`} onClick={() => send('remove', { sessionId })} />
            )}
          </p>
        ))}
      </div>
      {info.chat ? (
        <>
          <div class="react">
            {REACTIONS.map((emoji) => (
              <button type="button" key={emoji} onClick={() => send('react', emoji)}>
                {emoji}
              </button>
            ))}
          </div>
          <form class="link-box" onSubmit={submit}>
            <input
              name="line"
              aria-label="Say something"
              placeholder="Say something"
              maxLength={MAX_CHAT}
              autocomplete="off"
            />
            <button type="submit">Send</button>
          </form>
        </>
      ) : (
        <p>The host has turned chat off.</p>
      )}
    </section>
  );
}
