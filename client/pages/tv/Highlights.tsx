import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Reel } from '../../features/highlights/Reel.tsx';
import { Cabinet } from '../../field/Cabinet.tsx';
import { CrowdHud } from '../../field/CrowdHud.tsx';
import type { HudState } from '../../field/Field.tsx';
import { Hud } from '../../field/Hud.tsx';
import { useListeners } from '../../ui/listeners.ts';
import { DailyLeaders } from './DailyLeaders.tsx';
import { type Item, programme } from './programme.ts';

function Replayed({ item, onEnd }: { item: Item & { kind: 'highlight' }; onEnd(): void }): JSX.Element {
  const hud = useSignal<HudState | undefined>(undefined);
  const { card, feed } = item.replay;
  const { match } = feed;
  // People join and leave a crowd during its match.
  const second = useComputed(() => hud.value?.second).value;
  const roster = useMemo(() => feed.roster, [feed, second]);
  const strip = match.format.crowd ? (
    <CrowdHud members={roster} own={[item.highlight.seat]} hud={hud} />
  ) : (
    <Hud {...{ card, hud }} scorers={roster} mode={match.setup.mode} />
  );
  return (
    <Cabinet card={card} field={match.simulation.config.field} hud={strip} beside>
      <Reel {...item} hud={hud} onEnd={onEnd} />
    </Cabinet>
  );
}

/** What the channel shows while nobody is playing. `children` fill in whenever it has nothing. */
export function Highlights({ children }: { children: JSX.Element }): JSX.Element {
  const [shown, setShown] = useState<{ item: Item; end(): void }>();
  useListeners((signal) => {
    async function run(): Promise<void> {
      let ended: Promise<unknown> | undefined;
      // Each item is fetched while the one before is on screen.
      for await (const item of programme()) {
        await ended;
        if (signal.aborted) return;
        ended = new Promise<void>((end) => {
          setShown({ item, end });
          if (item.kind !== 'highlight') setTimeout(end, item.ms);
        });
      }
    }
    void run();
  }, []);
  if (shown?.item.kind === 'highlight') return <Replayed item={shown.item} onEnd={shown.end} />;
  return shown?.item.kind === 'leaders' ? <DailyLeaders daily={shown.item.daily} /> : children;
}
