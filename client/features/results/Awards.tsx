import type { JSX } from 'preact';
import { seatsInWorld } from '../../../shared/protocol/match-info.ts';
import { viewOf } from '../../games/loader.ts';
import type { Achievement, Highlight } from '../../kit/view.ts';
import type { Medal } from '../../model/ending.ts';
import { capitalised } from '../../ui/format.ts';
import { ICONS } from '../../ui/icons.ts';
import { Pixels } from '../../ui/Pixels.tsx';
import type { RoomContext } from '../room/context.ts';

const METALS = { gold: 'yellow', silver: 'grey', bronze: 'brown' } as const;

/** A player's own. Whoever watched gets the winner's, or the top scorer's. Taking turns, only the last world is left. */
function highlightsOf({ client, info, game, entrant }: RoomContext, seat: number): Highlight[] {
  const latest = client.latestWorld();
  const player = seatsInWorld(info).indexOf(entrant >= 0 ? entrant : seat);
  return (latest && player >= 0 && viewOf(game)?.highlights?.(latest.world, player, latest.params).slice(0, 3)) || [];
}

interface Props {
  room: RoomContext;
  medal?: Medal;
  /** Those that this match is the first to earn. */
  achievements: Achievement[];
  /** The seat that came first. */
  leader: number;
}

/** The medals, and a few facts about the match. */
export function Awards({ room, medal, achievements, leader }: Props): JSX.Element {
  const facts = highlightsOf(room, leader);
  const { entrants } = room.info.match;
  return (
    <div class="awards">
      {medal && (
        <p class="medal">
          <Pixels art={ICONS.medal} colour={METALS[medal.metal]} />
          <span>
            <strong>{capitalised(medal.metal)} medal</strong> <small>{medal.reason}</small>
          </span>
        </p>
      )}
      {achievements.length > 0 && (
        <p class="medal">
          <Pixels art={ICONS.medal} colour="cyan" />
          <span>
            <strong>{achievements.map(({ title }) => title).join(' · ')}</strong>{' '}
            <small>
              New in{' '}
              <a href="record" target="_blank" rel="noopener">
                your record
              </a>
            </small>
          </span>
        </p>
      )}
      {facts.length > 0 && room.entrant < 0 && entrants.length > 1 && (
        <small>
          <bdi>{entrants[leader].name}</bdi>'s match
        </small>
      )}
      {facts.length > 0 && (
        <dl class="facts">
          {facts.map(({ label, value }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}
