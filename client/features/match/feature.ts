// Which room `/tv` and the front page show.
import { type Activity, activityOf } from '../../../shared/protocol/activity.ts';
import type { RoomSummary } from '../../../shared/protocol/api.ts';

export interface Feature {
  /** Its watch code, so that the viewer is no member even of an open room. */
  code: string;
  activity: Activity;
}

/**
 * Call with each new list of rooms, best first. People are followed to the end of their match, and its result stays up
 * until the next list. Bots are shown only while no people play, and a pause never is.
 */
export function nextFeature(shown: Feature | undefined, rooms: readonly RoomSummary[]): Feature | undefined {
  const all = rooms.map((room) => ({ code: room.watchCode, activity: activityOf(room) }));
  const current = all.find(({ code }) => code === shown?.code);
  const best = (activity: Activity): Feature | undefined =>
    current?.activity === activity ? current : all.find((room) => room.activity === activity);
  const justEnded = current?.activity === 'between' && shown?.activity !== 'between';
  return justEnded ? current : (best('live') ?? best('bots'));
}
