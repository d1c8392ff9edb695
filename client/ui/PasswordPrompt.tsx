import type { JSX } from 'preact';
import t from '#text/ui';
import { isUnauthorized, passwordQuestion } from '../net/password.ts';
import { askForPassword, type RequestError } from '../net/site.ts';
import type { ButtonProps } from './Button.tsx';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import { TextForm } from './TextForm.tsx';

/** For a page that leaves something out for want of the password. */
export const PasswordButton = ({ kind }: Pick<ButtonProps, 'kind'>): JSX.Element => (
  // Dismissing the question leaves the page as it is.
  <Button kind={kind} onClick={() => askForPassword().catch(() => {})}>
    {t.password.enter()}
  </Button>
);

export function PasswordPrompt(): JSX.Element | null {
  const question = passwordQuestion.value;
  if (!question) return null;
  const submit = (password: string): Promise<void> =>
    question.answer(password).catch((error: RequestError) => {
      throw isUnauthorized(error) ? new Error(t.password.wrong()) : error;
    });
  return (
    <Dialog title={t.password.title()} onClose={question.cancel}>
      <p>{t.password.why()}</p>
      <TextForm label={t.password.label()} action={t.password.continue()} onSubmit={submit} secret focused />
    </Dialog>
  );
}
