import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import t from '#text/front';
import { FORMATS } from '../../../shared/formats/index.ts';
import type { GameSummary } from '../../../shared/protocol/api.ts';
import { cardOf } from '../../games/index.ts';
import type { Card } from '../../kit/view.ts';
import { joinQuickPlay, openRoom } from '../../net/open.ts';
import { useAction } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Stack } from '../../ui/Layout.tsx';
import { aboutMode, gameTitle, modeTitle } from '../../ui/titles.ts';
import { Way } from './Way.tsx';

interface Props {
  games: GameSummary[];
  /** Without one, the dialog offers every game, and only modes for several people. */
  card?: Card;
  onClose(): void;
}

/** First a game, then a mode. The settings come in the lobby. */
export function WaysToPlay({ games, card: given, onClose }: Props): JSX.Element {
  const ids = games.map(({ id }) => id).filter((id) => cardOf(id));
  const [game, setGame] = useState(given?.id ?? ids[0]);
  const card = cardOf(game) as Card;
  const { modes } = games.find(({ id }) => id === game) as GameSummary;
  const [go, busy] = useAction((open: () => Promise<void>) => open());
  return (
    <Dialog title={given ? given.text.title() : t.friends.title()} onClose={onClose}>
      {!given && <Choice label={t.game.choose()} value={game} options={ids} name={gameTitle} onChange={setGame} />}
      <Stack aria-busy={busy}>
        {modes
          .filter(({ id }) => given || !FORMATS[id].singlePlayer)
          .map(({ id: mode }) => (
            <Way
              key={mode}
              title={modeTitle(mode)}
              about={aboutMode(card, mode)}
              onClick={() => go(() => openRoom({ game, mode, autoSeats: true }))}
            />
          ))}
        <Way title={t.quickPlay.title()} about={t.quickPlay.about()} onClick={() => go(() => joinQuickPlay(game))} />
      </Stack>
    </Dialog>
  );
}
