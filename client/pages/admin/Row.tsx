// A row of one of the lists, and what can be done with it.
import type { ComponentChildren, JSX } from 'preact';
import t from '#text/admin';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { joined } from '../../ui/titles.ts';
import s from './Admin.module.css';

interface RowProps {
  title: ComponentChildren;
  details: string[];
  /** Its links and buttons. */
  children: ComponentChildren;
}

export const Row = ({ title, details, children }: RowProps): JSX.Element => (
  <li class={s.row}>
    <div>
      <div class={s.names}>{title}</div>
      <small>{joined(details)}</small>
    </div>
    {children}
  </li>
);

interface ActionProps {
  verb?: 'remove' | 'close';
  /** In full, such as "Close room BCDFGH". */
  action: string;
  consequence: string;
  onConfirm(): Promise<unknown>;
}

/** Does something to a row, once the admin has confirmed it. */
export const RowAction = ({ verb = 'remove', action, consequence, onConfirm }: ActionProps): JSX.Element => (
  <ConfirmButton
    kind="small"
    aria-label={action}
    warning={t.list.question({ action, consequence })}
    confirm={t[verb].confirm()}
    onConfirm={onConfirm}
    label={t[verb].verb()}
  />
);
