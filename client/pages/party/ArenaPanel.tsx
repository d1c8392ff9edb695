import type { JSX } from 'preact';
import t from '#text/party';
import type { PartyProps } from '../../context/party.ts';
import type { RoomProps } from '../../context/room.ts';
import { InstantReplay } from '../../features/highlights/InstantReplay.tsx';
import { GamePanel } from '../../features/match/GamePanel.tsx';
import { Callout } from '../../field/Callout.tsx';
import { teamRaceOf } from '../../model/party/teams.ts';

/** A finale's board. Teams race by the party's points, as on the podium, so the room's own winning team is not named. */
export function ArenaPanel({ party, room, onScreen }: PartyProps & RoomProps & { onScreen?: boolean }): JSX.Element {
  const { phase } = room.info;
  const teams = teamRaceOf(party).map(({ id, place, value }) => ({ team: id, place, score: value }));
  return (
    <GamePanel {...{ room, teams }} beside={onScreen} verdict={teams.length === 0 && phase !== 'lobby'}>
      {teams.length > 0 && phase === 'results' && (
        <Callout>
          <strong>{t.timeUp()}</strong>
        </Callout>
      )}
      {onScreen && <InstantReplay room={room} />}
    </GamePanel>
  );
}
