import type { JSX } from 'preact';
import { TICK_RATE } from '../../../shared/core/units.ts';
import { settingsOf } from '../../../shared/protocol/match-info.ts';
import { difficultyToOffer } from '../../model/ending.ts';
import { capitalised } from '../../ui/format.ts';
import { showToast } from '../../ui/Toast.tsx';
import type { RoomContext } from '../room/context.ts';

/** The host's one click to play again on a difficulty that may suit better. */
export function DifficultyOffer({ room }: { room: RoomContext }): JSX.Element | null {
  const { client, info, format, isHost, entrant, seat } = room;
  const { outcome, skipped } = info.match;
  const settings = settingsOf(info);
  const canChange = isHost && info.phase === 'results' && !info.daily && settings.difficulty;
  if (!canChange || entrant < 0 || seat < 0 || skipped || format.scoring === 'contest') return null;
  const seconds = (client.latestWorld()?.world.tick ?? 0) / TICK_RATE;
  const difficulty = difficultyToOffer(outcome, seconds, settings.difficulty);
  if (!difficulty) return null;
  const play = async (): Promise<void> => {
    await client.request('configure', { settings: { ...settings, difficulty } });
    await client.request('ready');
  };
  return (
    <button type="button" onClick={() => play().catch(showToast)}>
      Try {capitalised(difficulty)}
    </button>
  );
}
