import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { isBetweenMatches, isRunning } from '../../../shared/protocol/words.ts';
import { savedName } from '../../kit/preferences.ts';
import { keysFor } from '../../net/keys.ts';
import type { PageProps } from '../App.tsx';
import { useShortcuts, useWakeLock } from '../hooks.ts';
import { ICONS } from '../parts/icons.ts';
import { Pixels } from '../parts/Pixels.tsx';
import { Bar, IconButton } from '../parts/Tools.tsx';
import { navigate, route } from '../router.ts';
import { points } from '../wording.ts';
import { Between } from './Between.tsx';
import { Cabinet } from './Cabinet.tsx';
import { Chat } from './Chat.tsx';
import { Debug } from './Debug.tsx';
import { Invite } from './Invite.tsx';
import { Menu } from './Menu.tsx';
import { NameBox } from './NameBox.tsx';
import { Outside } from './Outside.tsx';
import { useControls, useSummons } from './playing.ts';
import { Queue, Tally } from './Queue.tsx';
import { type Scene, useVisit } from './scene.ts';
import { TouchPad, touching } from './TouchPad.tsx';
import { verdictOf } from './verdict.ts';

function announcement(scene: Scene): string {
  if (scene.info.phase !== 'results') return '';
  const { headline, detail } = verdictOf(scene);
  return `${headline} ${detail} ${scene.info.match.entrants.map(({ name, score }) => `${name}: ${points(score)}.`).join(' ')}`;
}

function SkipVote({ scene: { info, entrant, isUp, send } }: { scene: Scene }): JSX.Element | null {
  const asking = info.match.entrants.find(({ wantsSkip }) => wantsSkip);
  if (!asking || !isUp || info.phase !== 'playing') return null;
  return info.match.entrants[entrant].wantsSkip ? (
    <p class="vote">Waiting for the others to agree to skip…</p>
  ) : (
    <button type="button" class="vote" onClick={() => send('skip')}>
      <bdi>{asking.name}</bdi> wants to skip this wall. Agree
    </button>
  );
}

function Inside({ scene }: { scene: Scene }): JSX.Element {
  const { visit, info, game, card, title, isPlaying, isUp, send } = scene;
  const stage = useRef<HTMLElement>(null);
  const [menu, setMenu] = useState(false);
  const frames = useMemo<number[] | undefined>(() => (route.peek().query.has('debug') ? [] : undefined), []);
  const controls = useControls(scene, stage);
  const thumbs = isPlaying && touching.value;
  useSummons(scene);
  useWakeLock(!isBetweenMatches(info.phase) || scene.queued >= 0);
  useShortcuts({ escape: () => setMenu(true) });
  // On a phone the page may have been scrolled to the link or the chat.
  useEffect(() => {
    if (isPlaying || scene.seat >= 0) scrollTo(0, 0);
  }, [isPlaying, scene.seat >= 0]);
  const tools = (
    <>
      {isUp && isRunning(info.phase) && <IconButton icon="pause" label="Pause (P)" onClick={() => send('pause')} />}
      <IconButton icon="menu" label="Menu (Esc)" onClick={() => setMenu(true)} />
    </>
  );
  return (
    <div
      class="room"
      data-phase={info.phase}
      data-playing={isPlaying}
      data-thumbs={thumbs}
      data-steers={isUp && card.touch}
    >
      <Bar tools={tools}>
        <h1>
          {game.title}
          <span class="mode">{title.slice(game.title.length)}</span>
        </h1>
        {info.spectators > 0 && (
          <span class="audience">
            <Pixels art={ICONS.eye} colour="grey" />
            {info.spectators} <span>watching</span>
          </span>
        )}
      </Bar>
      <main class="stage" ref={stage}>
        <Cabinet
          scene={scene}
          onFrame={(_frame, flipped, spentMs) => {
            controls.flipped = flipped;
            frames?.push(spentMs);
          }}
        >
          <SkipVote scene={scene} />
          {frames && <Debug scene={scene} frames={frames} />}
        </Cabinet>
        {isBetweenMatches(info.phase) && <Between scene={scene} />}
        {thumbs && <TouchPad scheme={card.touch} />}
        <p class="unseen" aria-live="assertive">
          {announcement(scene)}
        </p>
      </main>
      <aside class="side">
        <Queue scene={scene} />
        <Invite code={visit.code} />
        <NameBox scene={scene} />
        <Tally scene={scene} />
        <Chat scene={scene} />
      </aside>
      {menu && <Menu scene={scene} onClose={() => setMenu(false)} />}
    </div>
  );
}

export function RoomPage({ id, watch }: PageProps): JSX.Element {
  const { visit, scene } = useVisit(id, () => {
    return { ...keysFor(id), watch, name: savedName.peek() };
  });
  // The address bar is what people copy, so it loses whatever a chat app added.
  useEffect(
    () =>
      navigate(`r/${id}${watch ? '/watch' : ''}${route.peek().query.has('quick') ? '?quick' : ''}`, { replace: true }),
    [id],
  );
  return scene ? <Inside scene={scene} /> : <Outside visit={visit} />;
}
