import type { JSX } from 'preact';
import { passwordQuestion } from '../net/password.ts';
import { askForPassword, type RequestError } from '../net/site.ts';
import { Dialog } from './Dialog.tsx';
import { TextForm } from './TextForm.tsx';

/** For a page that leaves something out for want of the password. */
export function PasswordButton({ primary }: { primary?: boolean }): JSX.Element {
  // Dismissing the question leaves the page as it is.
  const ask = (): void => void askForPassword().catch(() => {});
  return (
    <button type="button" class={primary ? 'primary' : undefined} onClick={ask}>
      Enter the password
    </button>
  );
}

export function PasswordPrompt(): JSX.Element | null {
  const question = passwordQuestion.value;
  if (!question) return null;
  const submit = (password: string): Promise<void> =>
    question.answer(password).catch((error: RequestError) => {
      throw error.status === 401 ? new Error('That is not the password. Ask whoever runs this arcade.') : error;
    });
  return (
    <Dialog title="Password needed" onClose={question.cancel}>
      <p>
        This arcade needs a password to start a room or a party, and to see who is playing and the scores. This browser
        will remember it.
      </p>
      <TextForm label="Password" action="Continue" onSubmit={submit} secret focused />
    </Dialog>
  );
}
