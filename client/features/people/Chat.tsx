import type { JSX, RefObject, TargetedSubmitEvent } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { REACTIONS } from '../../../shared/protocol/chat.ts';
import { MAX_CHAT } from '../../../shared/protocol/limits.ts';
import type { PeopleClient } from '../../net/people-client.ts';
import { RequestError } from '../../net/site.ts';
import { Name } from '../../ui/Name.tsx';
import { showMinorToast, showToast } from '../../ui/Toast.tsx';
import { RemoveButton } from './Remove.tsx';

/** How many characters of a line fit over a phone's top bar. */
const PREVIEW_LENGTH = 60;

interface Props {
  people: PeopleClient;
  enabled: boolean;
  isHost: boolean;
  /** The keys go back to the game after each line. */
  playing?: boolean;
}

function ReactionButtons({ people }: { people: PeopleClient }): JSX.Element {
  // Hammering a button is how people cheer, and is no fault of theirs.
  const unlessTooFast = (error: Error): unknown =>
    (error instanceof RequestError && error.code === 'too_fast') || showToast(error);
  return (
    <div class="react">
      {REACTIONS.map((emoji) => (
        <button type="button" key={emoji} onClick={() => people.request('react', emoji).catch(unlessTooFast)}>
          {emoji}
        </button>
      ))}
    </div>
  );
}

/** On a phone the log is often scrolled away, and is hidden during play, so a new line is then shown as a toast. */
function usePreview(people: PeopleClient, log: RefObject<HTMLElement | null>): void {
  const line = people.lines.value.at(-1);
  const seen = useRef(line?.id ?? 0);
  useEffect(() => {
    // When lines are taken back, an old one becomes the last.
    if (!line || line.id <= seen.current) return;
    seen.current = line.id;
    const box = log.current?.getBoundingClientRect();
    if (people.isMe(line.sessionId) || (box?.height && box.top > 0 && box.bottom <= innerHeight)) return;
    const letters = [...line.text];
    const text = letters.length > PREVIEW_LENGTH ? `${letters.slice(0, PREVIEW_LENGTH).join('')}…` : line.text;
    showMinorToast(`\u2068${line.name}\u2069: \u2068${text}\u2069`);
  }, [line]);
}

export function Chat({ people, enabled, isHost, playing }: Props): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const lines = people.lines.value;
  const closed = !enabled ? 'The host has turned chat off.' : people.profile.value?.muted && 'The host has muted you.';
  useEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [lines.at(-1)?.id]);
  usePreview(people, list);
  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = event.currentTarget;
    const text = String(new FormData(form).get('line')).trim();
    // A line that is refused stays in the box.
    if (text) people.request('chat', text).then(() => form.reset(), showToast);
    if (playing) (document.activeElement as HTMLElement | null)?.blur();
  }
  return (
    <section class="chat">
      <h2>Chat</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it */}
      <div class="log" role="log" aria-label="Chat" tabIndex={0} ref={list}>
        {lines.map(({ id, name, text, sessionId, bot }) => (
          <p key={id}>
            <Name name={name} bot={bot} /> <span dir="auto">{text}</span>
            {isHost && <RemoveButton people={people} sessionId={sessionId} name={name} />}
          </p>
        ))}
      </div>
      {closed ? (
        <p>{closed}</p>
      ) : (
        <>
          <ReactionButtons people={people} />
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
      )}
    </section>
  );
}
