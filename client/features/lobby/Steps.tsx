// The model's steps as buttons, and what the room is waiting for as a line of text.

import type { ComponentChildren, JSX } from 'preact';
import t from '#text/lobby';
import { say } from '../../../shared/text/catalogue.ts';
import type { RoomProps } from '../../context/room.ts';
import { LoadingProgress } from '../../field/Field.tsx';
import { isGo, mayChoose, nextStep, otherSteps, type Step, undoes } from '../../model/room/steps.ts';
import { waitingFor } from '../../model/room/waiting.ts';
import { Button, type ButtonKind, KeyHint } from '../../ui/Button.tsx';
import { Actions } from '../../ui/Layout.tsx';
import { useAfter } from '../../ui/listeners.ts';
import { findPartner } from './quick-play.ts';
import s from './Steps.module.css';

/** Quick play offers a bot only once it has looked for a person for this long. */
const OFFER_BOT_MS = 10_000;
const READY_KEY = 'R';

function StepButton({ room, step, kind }: RoomProps & { step: Step; kind?: ButtonKind }): JSX.Element {
  const hasKey = isGo(step);
  return (
    <Button kind={kind} aria-keyshortcuts={hasKey ? READY_KEY : undefined} onClick={() => room.take(step)}>
      {say(t.steps, step)}
      {hasKey && room.device === 'page' && <KeyHint name={READY_KEY} />}
    </Button>
  );
}

/** With `quiet`, another button is the page's primary one. */
export function NextStep({ room, quiet }: RoomProps & { quiet?: boolean }): JSX.Element | null {
  const step = nextStep(room);
  return step ? <StepButton room={room} step={step} kind={quiet || undoes(step) ? undefined : 'primary'} /> : null;
}

interface StepsProps extends RoomProps {
  class?: string;
  children?: ComponentChildren;
}

/** The next step, and then the others. Children are further buttons. */
export function Steps({ room, class: name, children }: StepsProps): JSX.Element {
  const offersBot = useAfter(OFFER_BOT_MS);
  if (room.seat >= 0 && room.loading) return <LoadingProgress />;
  const steps = otherSteps(room).filter(({ kind }) => kind !== 'playBot' || offersBot);
  return (
    <Actions class={name}>
      <NextStep room={room} />
      {steps.map((step) => (
        <StepButton key={step.kind} room={room} step={step} />
      ))}
      {mayChoose(room).findPartner && <Button onClick={() => findPartner(room.info.game)}>{t.findPartner()}</Button>}
      {children}
    </Actions>
  );
}

export function WaitingFor({ room }: RoomProps): JSX.Element {
  const waiting = waitingFor(room);
  return (
    <p class={s.waiting} role="status" data-testid="waiting">
      {room.client.trouble.value || (waiting && say(t.waiting, waiting))}
    </p>
  );
}
