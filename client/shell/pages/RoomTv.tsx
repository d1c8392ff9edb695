import type { JSX } from 'preact';
import { isBetweenMatches } from '../../../shared/protocol/words.ts';
import { shareLink } from '../../net/site.ts';
import type { PageProps } from '../App.tsx';
import { useTitle, useWakeLock } from '../hooks.ts';
import { Qr } from '../parts/Qr.tsx';
import { Bar } from '../parts/Tools.tsx';
import { Between } from '../room/Between.tsx';
import { Cabinet } from '../room/Cabinet.tsx';
import { Outside } from '../room/Outside.tsx';
import { Queue, Tally } from '../room/Queue.tsx';
import { type Scene, useVisit } from '../room/scene.ts';

function Projected({ scene }: { scene: Scene }): JSX.Element {
  const { visit, info, title } = scene;
  const link = shareLink(`r/${visit.code}`);
  useTitle(title);
  useWakeLock(true);
  return (
    <div class="room tv" data-phase={info.phase}>
      <Bar>
        <h1>{title}</h1>
      </Bar>
      <main class="stage">
        <Cabinet scene={scene} />
        {isBetweenMatches(info.phase) && <Between scene={scene} passive />}
      </main>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, and holds nothing else that a keyboard can reach */}
      <aside class="side" tabIndex={0} aria-label="Joining, the queue and the tally">
        <section class="poster">
          <h2>Scan to play</h2>
          <Qr link={link} />
          <p>{link.replace(/^https?:\/\//, '')}</p>
        </section>
        <Queue scene={scene} passive />
        <Tally scene={scene} />
      </aside>
    </div>
  );
}

/** One room for a projector. It only ever watches. */
export function RoomTv({ id }: PageProps): JSX.Element {
  const { visit, scene } = useVisit(id, () => ({ watch: true }));
  return scene ? <Projected scene={scene} /> : <Outside visit={visit} />;
}
