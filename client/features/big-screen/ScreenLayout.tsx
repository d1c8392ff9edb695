import type { ComponentChildren, ComponentProps, JSX, RefObject } from 'preact';
import { Bar } from '../../ui/Bar.tsx';
import shared from '../../ui/shared.module.css';
import { useTitle } from '../../ui/tab.ts';
import s from './ScreenLayout.module.css';

interface Props extends ComponentProps<'div'> {
  title: string;
  tools?: ComponentChildren;
  playArea?: RefObject<HTMLElement | null>;
  /** Takes the field's place between matches. The column is then wider. */
  sheet?: ComponentChildren;
  /** The rest of the column, below the scores. */
  side: ComponentChildren;
}

/** The field at full height, and one column beside it for all else. Its child is a `Cabinet` that is set `beside`. */
export function ScreenLayout({ title, tools, playArea, sheet, side, children, ...props }: Props): JSX.Element {
  useTitle(title);
  return (
    <div {...props} class={s.screen} data-sheet={Boolean(sheet)}>
      <Bar class={s.bar} tools={tools}>
        <h1 class={shared.unseen}>{title}</h1>
      </Bar>
      <main ref={playArea}>
        {children}
        {sheet && <div class={s.sheet}>{sheet}</div>}
      </main>
      <aside>{side}</aside>
    </div>
  );
}
