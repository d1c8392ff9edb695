import type { JSX } from 'preact';
import type { PeopleClient } from '../../net/people-client.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { showToast } from '../../ui/Toast.tsx';

interface Props {
  people: PeopleClient;
  sessionId: string;
  name: string;
  slot?: number;
}

export function RemoveButton({ people, sessionId, name, slot }: Props): JSX.Element | null {
  if (!people.mayModerate(sessionId)) return null;
  return (
    <IconButton
      icon="close"
      label={`Remove ${name}`}
      onClick={() => (people.removing.value = { sessionId, name, slot })}
    />
  );
}

/** One for the page, so that it still means the same person when the list that asked for it changes. */
export function ConfirmRemoval({ people }: { people: PeopleClient }): JSX.Element | null {
  if (!people.removing.value) return null;
  const { sessionId, name, slot } = people.removing.value;
  const remove = (): unknown => people.request('remove', { sessionId, slot }).catch(showToast);
  return (
    <Dialog title="Remove someone" onClose={() => (people.removing.value = undefined)}>
      <p class="question">
        Remove <bdi translate={false}>{name}</bdi>?
      </p>
      <p>
        {slot
          ? 'They lose their place. The others at their screen stay.'
          : 'They lose their place, as does anyone at their screen, and their chat is taken away. You can let them back from People.'}
      </p>
      <form method="dialog" class="actions">
        <button type="submit" class="danger" onClick={remove}>
          Remove
        </button>
        <button type="submit" onClick={() => people.request('mute', { sessionId, muted: true }).catch(showToast)}>
          Mute instead
        </button>
        <button type="submit">Cancel</button>
      </form>
    </Dialog>
  );
}
