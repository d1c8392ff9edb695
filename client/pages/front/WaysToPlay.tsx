import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FORMATS } from '../../../shared/formats/index.ts';
import type { GameSummary } from '../../../shared/protocol/api.ts';
import { cardOf } from '../../games/index.ts';
import { joinQuickPlay, openRoom } from '../../net/open-room.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { useAction } from '../../ui/hooks.ts';

/** What was asked for on the front page. */
export interface Wish {
  title: string;
  game?: string;
  /** Only modes for several people. */
  together?: boolean;
}

/** First a game, then a mode. The settings come in the lobby. */
export function WaysToPlay({
  wish,
  games,
  onClose,
}: {
  wish: Wish;
  games: GameSummary[];
  onClose(): void;
}): JSX.Element {
  const [chosen, setChosen] = useState(wish.game);
  const { id: game, modes } = games.find(({ id }) => id === chosen) ?? games[0];
  const [go, busy] = useAction((open: () => Promise<void>) => open());
  const way = (name: string, about: string | undefined, open: () => Promise<void>): JSX.Element => (
    <li key={name}>
      <button type="button" aria-label={name} aria-description={about} onClick={() => go(open)}>
        <strong>{name}</strong> <small>{about}</small>
      </button>
    </li>
  );
  return (
    <Dialog title={wish.title} onClose={onClose}>
      {!wish.game && (
        <Choice
          label="Game"
          value={game}
          options={games.map(({ id }) => id).filter(cardOf)}
          name={(id) => games.find((each) => each.id === id)?.title ?? id}
          onChange={setChosen}
        />
      )}
      <ul class="ways" aria-busy={busy}>
        {modes
          .filter(({ id }) => !wish.together || !FORMATS[id].singlePlayer)
          .map(({ id: mode }) => {
            const { title, description, gameMode } = FORMATS[mode];
            const open = (): Promise<void> => openRoom({ game, mode, autoSeats: true });
            return way(title, description ?? cardOf(game)?.text.modes[gameMode]?.(), open);
          })}
        {way('Quick play', 'Versus, against whoever else asks.', () => joinQuickPlay(game))}
      </ul>
    </Dialog>
  );
}
