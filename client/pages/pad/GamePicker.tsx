import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FORMATS } from '../../../shared/formats/index.ts';
import { StartCupButton } from '../../features/cup/StartCup.tsx';
import { changeOfGame, underRules } from '../../features/game-picker/MatchOptionsForm.tsx';
import { SetUp } from '../../features/game-picker/SetUp.tsx';
import type { RoomContext } from '../../features/room/context.ts';
import { cardOf } from '../../games/index.ts';
import { PALETTE } from '../../kit/palette.ts';
import { Choice } from '../../ui/Choice.tsx';
import { useCatalogue } from '../../ui/hooks.ts';
import { Pixels } from '../../ui/Pixels.tsx';

/** The host's choice of game and mode, as big buttons. The other settings are one press away. */
export function GamePicker({ room }: { room: RoomContext }): JSX.Element {
  const { info, send } = room;
  const { value: games, error } = useCatalogue();
  const [settingUp, setSettingUp] = useState(false);
  const chosen = games?.find(({ id }) => id === info.game);
  if (!games || !chosen) return <p>{error?.message ?? 'Fetching the games…'}</p>;
  return (
    <section class="pad-picker" aria-label="Choose the next match">
      <div class="pad-games">
        {games.map((game) => {
          const card = cardOf(game.id);
          return (
            card && (
              <button
                key={game.id}
                type="button"
                aria-pressed={game === chosen}
                style={{ '--game': PALETTE[card.colour] }}
                onClick={() => game !== chosen && send('configure', changeOfGame(game, info.mode))}
              >
                <Pixels art={card.emblem} colour={card.colour} />
                {game.title}
              </button>
            )
          );
        })}
      </div>
      <Choice
        label="Mode"
        value={info.mode}
        options={underRules(chosen, info.match.rules).modes.map(({ id }) => id)}
        name={(mode) => FORMATS[mode].title}
        onChange={(mode) => send('configure', { mode })}
      />
      <div class="pad-more">
        <StartCupButton room={room} />
        <button type="button" onClick={() => setSettingUp(true)}>
          Settings
        </button>
      </div>
      {settingUp && <SetUp room={room} onClose={() => setSettingUp(false)} />}
    </section>
  );
}
