import type { JSX } from 'preact';
import common from '#text/common';
import { nameFor } from '../../shared/text/catalogue.ts';
import { Tag } from './Marks.tsx';
import { TeamBadge } from './Team.tsx';

interface Props {
  name: string;
  bot?: boolean;
  team?: number | null;
}

/** `bot` adds a mark, unless the name says so already, as those of the arcade's own bots do. */
export const Name = ({ name, bot, team }: Props): JSX.Element => (
  <>
    <TeamBadge team={team} />
    <bdi translate={false}>{nameFor(name)}</bdi>
    {bot && !/\bbot\b/i.test(name) && (
      <>
        {' '}
        <Tag>{common.bot()}</Tag>
      </>
    )}
  </>
);
