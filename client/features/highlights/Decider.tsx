import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { seconds } from '../../../shared/core/units.ts';
import { cardOf } from '../../games/index.ts';
import { useLoaded } from '../../ui/loading.ts';
import s from './Reel.module.css';
import { Reel } from './Reel.tsx';
import { openToWatch } from './stored.ts';

const SHOWN = { before: seconds(2.25), after: seconds(0.5) };
const SPEED = 0.5;

/** The seconds that decided a stored match, slowed. A crowd's match ends by the clock, so it shows its best moment. */
export function Decider({ id, game, onEnd }: { id: string; game: string; onEnd(): void }): JSX.Element | null {
  const { value: replay } = useLoaded(async () => {
    const view = await cardOf(game)?.view();
    return view && openToWatch(id, [view.game]);
  }, [id]);
  const highlight = useMemo(() => {
    const best = replay?.highlights.find(({ kind }) => kind !== 'decider' || !replay.feed.match.format.crowd);
    return best && { ...best, from: best.tick - SHOWN.before, to: Math.min(best.to, best.tick + SHOWN.after) };
  }, [replay]);
  if (!replay || !highlight) return null;
  return (
    <div class={s.instant} dir="ltr" aria-hidden="true" data-testid="instant-replay">
      <Reel {...{ replay, highlight, onEnd }} speed={SPEED} silent />
    </div>
  );
}
