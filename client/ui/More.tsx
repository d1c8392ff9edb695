import type { ComponentChildren, JSX } from 'preact';
import common from '#text/common';
import { Stack } from './Layout.tsx';

/** What most people do not need, folded away. */
export const More = ({
  label = common.more(),
  children,
}: {
  label?: string;
  children: ComponentChildren;
}): JSX.Element => (
  <details>
    <summary>{label}</summary>
    <Stack>{children}</Stack>
  </details>
);
