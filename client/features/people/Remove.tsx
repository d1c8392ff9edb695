import type { JSX } from 'preact';
import common from '#text/common';
import t from '#text/people';
import type { PeopleClient } from '../../net/people-client.ts';
import { CloseButton, Dialog, DialogActions } from '../../ui/Dialog.tsx';
import shared from '../../ui/shared.module.css';

/** One for the page, so that it still means the same person when the list that asked for it changes. */
export function ConfirmRemoval({ people }: { people: PeopleClient }): JSX.Element | null {
  if (!people.removing.value) return null;
  const { sessionId, name, slot } = people.removing.value;
  const remove = (): unknown => people.request('remove', { sessionId, slot });
  const mute = (): unknown => people.request('mute', { sessionId, muted: true });
  return (
    <Dialog title={t.remove.title()} onClose={() => (people.removing.value = undefined)}>
      <p class={shared.statement}>{t.remove.question({ name })}</p>
      <p>{slot ? t.remove.player() : t.remove.member()}</p>
      <DialogActions>
        <CloseButton kind="danger" onClick={remove}>
          {common.remove()}
        </CloseButton>
        <CloseButton onClick={mute}>{t.remove.muteInstead()}</CloseButton>
        <CloseButton data-default-focus>{common.cancel()}</CloseButton>
      </DialogActions>
    </Dialog>
  );
}
