import type { JSX } from 'preact';
import { Button } from '../../ui/Button.tsx';
import type { ICONS } from '../../ui/icons.ts';
import { Icon } from '../../ui/Pixels.tsx';
import s from './Way.module.css';

interface Props {
  title: string;
  about: string;
  icon?: keyof typeof ICONS;
  onClick(): unknown;
}

/** A way to play, as a large button that explains itself. */
export const Way = ({ title, about, icon, onClick }: Props): JSX.Element => (
  <Button class={s.way} aria-label={title} aria-description={about} onClick={onClick}>
    {icon && <Icon name={icon} colour="cyan" />}
    <span>
      <strong>{title}</strong> <small>{about}</small>
    </span>
  </Button>
);
