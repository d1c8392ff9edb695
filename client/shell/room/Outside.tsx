import type { JSX } from 'preact';
import { Farewell } from '../../../shared/protocol/words.ts';
import type { Visit } from '../../net/visit.ts';
import { NoRoom, Plain } from '../parts/Plain.tsx';

/** The page of someone who is not in the room: not yet, or no longer. */
export function Outside({ visit }: { visit: Visit }): JSX.Element {
  const ending = visit.ending.value;
  const again = (label: string): JSX.Element => (
    <button type="button" class="primary" onClick={() => location.reload()}>
      {label}
    </button>
  );
  if (!ending && visit.info.value) {
    return (
      <Plain title="Unknown game" actions={again('Reload')}>
        This page does not have that room's game. A reload may fetch it.
      </Plain>
    );
  }
  if (!ending)
    return (
      <Plain title={`Room ${visit.code}`} waiting>
        {visit.trouble.value}
      </Plain>
    );
  if (ending.code === 404) return <NoRoom />;
  if (ending.code === Farewell.replaced) {
    return (
      <Plain title="In another tab" actions={again('Play here instead')}>
        You joined this room from another tab, which now has your place.
      </Plain>
    );
  }
  return (
    <Plain title="Out of the room" actions={ending.code === Farewell.flooding && again('Join again')}>
      {ending.message}
    </Plain>
  );
}
