import type { JSX } from 'preact';
import { seatsInWorld } from '../../../shared/protocol/match-info.ts';
import { viewOf } from '../../games/loader.ts';
import type { Highlight } from '../../kit/view.ts';
import { capitalised } from '../format.ts';
import { Pixels } from '../parts/Pixels.tsx';
import type { RoomContext } from './context.ts';
import type { Medal } from './ending.ts';

const METALS = { gold: 'yellow', silver: 'grey', bronze: 'brown' } as const;
const MEDAL = `
  bbcc.....ccbb
  .bbcc...ccbb.
  ..bbcc.ccbb..
  ...bbcccbb...
  ....33333....
  ...3111223...
  ..312232223..
  ..312333223..
  ..323333323..
  ..322333223..
  ..322323243..
  ...3222243...
  ....33333....`;

/** A player's own. Whoever watched gets the winner's, or the top scorer's. Taking turns, only the last world is left. */
function highlightsOf({ client, info, game, entrant }: RoomContext, seat: number): Highlight[] {
  const latest = client.latestWorld();
  const player = seatsInWorld(info).indexOf(entrant >= 0 ? entrant : seat);
  return (latest && player >= 0 && viewOf(game)?.highlights?.(latest.world, player, latest.params).slice(0, 3)) || [];
}

/** The medal, and a few facts about the match. `leader` is the seat that came first. */
export function Awards({ room, medal, leader }: { room: RoomContext; medal?: Medal; leader: number }): JSX.Element {
  const facts = highlightsOf(room, leader);
  const { entrants } = room.info.match;
  return (
    <div class="awards">
      {medal && (
        <p class="medal">
          <Pixels art={MEDAL} colour={METALS[medal.metal]} />
          <span>
            <strong>{capitalised(medal.metal)} medal</strong> <small>{medal.reason}</small>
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
