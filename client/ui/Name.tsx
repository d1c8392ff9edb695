import type { JSX } from 'preact';
import common from '#text/common';
import { Tag } from './Marks.tsx';

/** `bot` adds a mark, unless the name says so already, as those of the arcade's own bots do. */
export const Name = ({ name, bot }: { name: string; bot?: boolean }): JSX.Element => (
  <>
    <bdi translate={false}>{name}</bdi>
    {bot && !/\bbot\b/i.test(name) && (
      <>
        {' '}
        <Tag>{common.bot()}</Tag>
      </>
    )}
  </>
);
