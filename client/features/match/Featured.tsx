// The best live match, or bots when there is none. Shown on the front page and on /tv.

import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import t from '#text/watch';
import { latestRules } from '../../../shared/match/game.ts';
import type { RoomSummary } from '../../../shared/protocol/api.ts';
import { type RoomContext, useRoom } from '../../context/room.ts';
import { Cabinet, Strip } from '../../field/Cabinet.tsx';
import { Demo } from '../../field/Demo.tsx';
import { cards } from '../../games/index.ts';
import type { Card, View } from '../../kit/view.ts';
import { type Feature, nextFeature } from '../../model/channel.ts';
import { lacksPassword } from '../../net/site.ts';
import { useInterval } from '../../ui/listeners.ts';
import { useLoaded } from '../../ui/loading.ts';
import { useWidthUnit } from '../../ui/size.ts';
import s from './Featured.module.css';
import { GamePanel } from './GamePanel.tsx';

const DEMO_MS = 25_000;

interface Shown {
  silent?: boolean;
  /** See `Cabinet`. */
  beside?: boolean;
}

function Attract({ caption, beside }: Shown & { caption: string }): JSX.Element | null {
  const [turn, setTurn] = useState(() => Math.floor(Math.random() * cards.length));
  useInterval(() => setTurn(turn + 1), DEMO_MS);
  const next = cards[turn % cards.length];
  const { value: view } = useLoaded(next.view, [next]);
  // A game stays until the next has loaded, as only then is its field's size known.
  const shown = useRef<{ card: Card; view: View } | undefined>(undefined);
  if (view) shown.current = { card: next, view };
  if (!shown.current) return null;
  const { game } = shown.current.view;
  const hud = <Strip class={s.caption}>{caption}</Strip>;
  return (
    <Cabinet card={shown.current.card} field={game.rules[latestRules(game)].field} hud={hud} beside={beside}>
      <Demo card={shown.current.card} mode="coop" />
    </Cabinet>
  );
}

function Live({ code, overField, ...shown }: Shown & Pick<Props, 'overField'> & { code: string }): JSX.Element {
  const { client, room } = useRoom(code);
  if (room)
    return (
      <GamePanel verdict room={room} {...shown}>
        {overField?.(room)}
      </GamePanel>
    );
  return <Attract caption={client.ending.value ? t.featured.gone() : t.featured.joining()} {...shown} />;
}

interface Props extends Shown {
  rooms: RoomSummary[];
  /** The watch code of a room to stay with. */
  chosen?: string;
  overField?(room: RoomContext): ComponentChildren;
  /** Shown while no people play, in place of the bots that it is given. */
  between?(bots: JSX.Element): JSX.Element;
}

export function Featured({ rooms, chosen, overField, between, ...shown }: Props): JSX.Element {
  const frame = useWidthUnit<HTMLDivElement>();
  const featured = useRef<Feature | undefined>(undefined);
  const best = useMemo(() => {
    featured.current = nextFeature(featured.current, rooms, performance.now());
    return featured.current;
  }, [rooms]);
  const code = chosen || best?.code;
  const match = code ? (
    <Live key={code} code={code} overField={overField} {...shown} />
  ) : (
    <Attract caption={lacksPassword() ? t.featured.bots() : t.featured.nobody()} {...shown} />
  );
  if (between && !chosen && best?.onlyBots !== false) return between(match);
  if (shown.beside) return match;
  return (
    <div ref={frame} class={s.frame} data-testid="featured">
      {match}
    </div>
  );
}
