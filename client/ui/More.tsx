import type { ComponentChildren, JSX } from 'preact';
import common from '#text/common';
import { Stack } from './Layout.tsx';

/** What most people do not need, folded away. */
export const More = ({ label, children }: { label?: string; children: ComponentChildren }): JSX.Element => (
  <details>
    <summary>{label ?? common.more()}</summary>
    <Stack>{children}</Stack>
  </details>
);
