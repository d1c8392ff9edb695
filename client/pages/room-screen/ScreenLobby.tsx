import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FORMATS } from '../../../shared/formats/index.ts';
import { modesOf } from '../../../shared/match/modes.ts';
import type { Changes } from '../../../shared/protocol/requests.ts';
import { changeOfGame } from '../../features/game-picker/MatchOptionsForm.tsx';
import { SetUp } from '../../features/game-picker/SetUp.tsx';
import type { RoomContext } from '../../features/room/context.ts';
import { cardOf } from '../../games/index.ts';
import { PALETTE } from '../../kit/palette.ts';
import { capitalised } from '../../ui/format.ts';
import { useCatalogue } from '../../ui/hooks.ts';
import { Pixels } from '../../ui/Pixels.tsx';
import { hasPeople } from './ScreenActions.tsx';
import { ScreenSeats } from './ScreenSeats.tsx';

/** The games, the modes and the seats. On a screen that only watches they show what the host has chosen. */
export function ScreenLobby({ room }: { room: RoomContext }): JSX.Element {
  const { info, ruleset, format, card, isHost, send } = room;
  const [settingUp, setSettingUp] = useState(false);
  const { value: games = [] } = useCatalogue();
  // Bots that came to fill every seat would start a match that nobody could stop.
  const choose = (changes: Changes): void => send('configure', hasPeople(room) ? changes : { ...changes, bots: 0 });
  const settings = info.settings.map(({ value }) => capitalised(value));
  return (
    <>
      <fieldset class="tv-games" aria-label="Game" disabled={!isHost}>
        {games.map((game) => {
          const { id, title } = game;
          const { emblem, colour } = cardOf(id) ?? {};
          return (
            emblem &&
            colour && (
              <button
                type="button"
                key={id}
                style={{ '--tint': PALETTE[colour] }}
                aria-pressed={id === info.game}
                onClick={() => id !== info.game && choose(changeOfGame(game, info.mode))}
              >
                <Pixels art={emblem} colour={colour} />
                {title}
              </button>
            )
          );
        })}
      </fieldset>
      <fieldset class="tv-modes" aria-label="Mode" disabled={!isHost}>
        {modesOf(ruleset).map(({ id }) => (
          <button
            type="button"
            key={id}
            aria-pressed={id === info.mode}
            onClick={() => id !== info.mode && choose({ mode: id })}
          >
            {FORMATS[id].title}
          </button>
        ))}
      </fieldset>
      <div class="tv-about">
        <p>
          {format.description ?? card.text.modes[format.gameMode]?.()}
          <small>{info.daily ? 'Daily challenge' : settings.join(' · ')}</small>
        </p>
        {isHost && (
          <button type="button" onClick={() => setSettingUp(true)}>
            Settings
          </button>
        )}
      </div>
      {settingUp && <SetUp room={room} onClose={() => setSettingUp(false)} />}
      <ScreenSeats room={room} />
    </>
  );
}
