import type { ComponentChildren, JSX } from 'preact';
import t from '#text/results';
import { seatsInWorld } from '../../../shared/protocol/match-info.ts';
import { say } from '../../../shared/text/catalogue.ts';
import type { RoomContext, RoomProps } from '../../context/room.ts';
import { viewOf } from '../../games/loader.ts';
import type { Colour } from '../../kit/palette.ts';
import type { Achievement, Stat } from '../../kit/view.ts';
import type { Medal } from '../../model/room/praise.ts';
import { NewTabLink, Stack } from '../../ui/Layout.tsx';
import { Icon } from '../../ui/Pixels.tsx';
import { joined } from '../../ui/titles.ts';
import s from './Results.module.css';

const METALS = { gold: 'yellow', silver: 'grey', bronze: 'brown' } as const;

/** A player's own. Whoever watched gets the winner's, or the top scorer's. Taking turns, only the last world is left. */
function statsOf({ client, info, card, entrant }: RoomContext, seat: number): Stat[] {
  const latest = client.latestWorld();
  const player = seatsInWorld(info).indexOf(entrant >= 0 ? entrant : seat);
  return (latest && player >= 0 && viewOf(card)?.stats?.(latest.world, player, latest.params).slice(0, 3)) || [];
}

interface AwardProps {
  colour: Colour;
  title: string;
  children: ComponentChildren;
}

const Award = ({ colour, title, children }: AwardProps): JSX.Element => (
  <p class={s.medal}>
    <Icon name="medal" colour={colour} />
    <span>
      <strong>{title}</strong> <small>{children}</small>
    </span>
  </p>
);

const recordLink = (words: string[]): JSX.Element => <NewTabLink href="record">{words}</NewTabLink>;

interface Props extends RoomProps {
  medal?: Medal;
  /** Those that this match is the first to earn. */
  achievements: Achievement[];
  /** The seat that came first. */
  leader: number;
}

/** The medals, and a few facts about the match. */
export function Awards({ room, medal, achievements, leader }: Props): JSX.Element | null {
  const facts = statsOf(room, leader);
  const { entrants } = room.info.match;
  if (!medal && achievements.length + facts.length === 0) return null;
  return (
    <Stack>
      {medal && (
        <Award colour={METALS[medal.metal]} title={t.metal[medal.metal]()}>
          {say(t.medal, medal)}
        </Award>
      )}
      {achievements.length > 0 && (
        <Award colour="cyan" title={joined(achievements.map(({ title }) => title()))}>
          {t.newInRecord({ a: recordLink })}
        </Award>
      )}
      {facts.length > 0 && room.entrant < 0 && entrants.length > 1 && (
        <small>{t.matchOf({ name: entrants[leader].name })}</small>
      )}
      {facts.length > 0 && (
        <dl class={s.facts}>
          {facts.map(({ label, value }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
    </Stack>
  );
}
