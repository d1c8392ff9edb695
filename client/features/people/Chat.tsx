import type { JSX, RefObject, TargetedSubmitEvent } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import t from '#text/people';
import { REACTIONS } from '../../../shared/protocol/chat.ts';
import { MAX_CHAT } from '../../../shared/protocol/limits.ts';
import { isolate } from '../../../shared/text/locale.ts';
import type { PeopleClient } from '../../net/people-client.ts';
import { RequestError } from '../../net/site.ts';
import { Button, RemoveButton } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import { Panel } from '../../ui/Layout.tsx';
import { Name } from '../../ui/Name.tsx';
import { FormRow } from '../../ui/TextForm.tsx';
import { showMinorToast, showToast } from '../../ui/Toast.tsx';
import s from './people.module.css';

/** How many characters of a line fit over a phone's top bar. */
const PREVIEW_LENGTH = 60;

interface Props {
  people: PeopleClient;
  enabled: boolean;
  isHost: boolean;
  /** The keys go back to the game after each line. */
  playing?: boolean;
  class?: string;
}

function ReactionButtons({ people }: { people: PeopleClient }): JSX.Element {
  // Hammering a button is how people cheer, and is no fault of theirs.
  const unlessTooFast = (error: Error): unknown =>
    (error instanceof RequestError && error.code === 'too_fast') || showToast(error);
  return (
    <div class={s.reactions} data-repeats>
      {REACTIONS.map((emoji) => (
        <Button key={emoji} onClick={() => void people.request('react', emoji).catch(unlessTooFast)}>
          {emoji}
        </Button>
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
    showMinorToast(`${isolate(line.name)}: ${isolate(text)}`);
  }, [line]);
}

export function Chat({ people, enabled, isHost, playing, class: look }: Props): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const lines = people.lines.value;
  const closed = !enabled ? t.chat.off() : people.profile.value?.muted && t.chat.muted();
  useEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [lines.at(-1)?.id]);
  usePreview(people, list);
  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const box = event.currentTarget.elements.namedItem('line') as HTMLInputElement;
    const text = box.value.trim();
    // Emptied at once, as on a slow link the next line is begun before the answer. A refused line comes back.
    box.value = '';
    const giveBack = (error: Error): void => {
      box.value ||= text;
      showToast(error);
    };
    if (text) people.request('chat', text).catch(giveBack);
    if (playing) (document.activeElement as HTMLElement | null)?.blur();
  }
  return (
    <Panel title={t.chat.title()} class={classes(s.chat, look)}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it */}
      <div class={s.log} role="log" aria-label={t.chat.title()} tabIndex={0} ref={list}>
        {lines.map(({ id, name, text, sessionId, bot }) => (
          <p key={id}>
            <Name name={name} bot={bot} /> <span dir="auto">{text}</span>
            {isHost && people.mayModerate(sessionId) && (
              <RemoveButton small name={name} onClick={() => (people.removing.value = { sessionId, name })} />
            )}
          </p>
        ))}
      </div>
      {closed ? (
        <p>{closed}</p>
      ) : (
        <>
          <ReactionButtons people={people} />
          <FormRow onSubmit={submit}>
            <input
              name="line"
              aria-label={t.chat.say()}
              placeholder={t.chat.say()}
              maxLength={MAX_CHAT}
              autocomplete="off"
            />
            <Button type="submit">{t.chat.send()}</Button>
          </FormRow>
        </>
      )}
    </Panel>
  );
}
