import type { JSX } from 'preact';
import { range } from '../../../shared/core/maths.ts';
import type { Mode, Settings } from '../../../shared/match/setup.ts';
import type { GameSummary } from '../../../shared/protocol/api.ts';
import { cardOf } from '../../games/index.ts';
import { capitalised, MODE_NAMES } from '../format.ts';
import { Choice } from './Choice.tsx';

export interface MatchOptions {
  game: string;
  mode: Mode;
  seats: number;
  settings: Partial<Settings>;
}

interface Props {
  games: GameSummary[];
  way: MatchOptions;
  onChange(change: Partial<MatchOptions>): void;
  /** Shows the settings as one line until that is opened. */
  folded?: boolean;
}

/** Chooses a game, a mode, a number of players and settings: for a room, or for a score table. */
export function MatchOptionsForm({ games, way, onChange, folded }: Props): JSX.Element {
  const game = games.find(({ id }) => id === way.game) ?? games[0];
  const { minSeats, maxSeats } = game.modes.find(({ id }) => id === way.mode) ?? game.modes[0];
  const changeGame = (id: string): void => {
    const modes = games.find((each) => each.id === id)?.modes ?? [];
    onChange({ game: id, mode: modes.some((mode) => mode.id === way.mode) ? way.mode : modes[0].id });
  };
  const chosen = (name: string): string => way.settings[name] ?? game.defaults[name];
  const settings = Object.entries(game.settings).map(([name, choices]) => (
    <Choice
      key={name}
      label={cardOf(game.id)?.settings?.[name] ?? capitalised(name)}
      value={chosen(name)}
      options={choices.filter((choice) => way.mode !== 'versus' || choice !== 'endless')}
      onChange={(value) => onChange({ settings: { [name]: value } })}
    />
  ));
  return (
    <>
      <Choice
        label="Game"
        value={game.id}
        options={games.map(({ id }) => id)}
        name={(id) => games.find((each) => each.id === id)?.title ?? id}
        onChange={changeGame}
      />
      <Choice
        label="Mode"
        value={way.mode}
        options={game.modes.map(({ id }) => id)}
        name={(mode) => MODE_NAMES[mode]}
        onChange={(mode) => onChange({ mode })}
      />
      {maxSeats > minSeats && (
        <Choice
          label="Players"
          value={way.seats}
          options={range(maxSeats + 1).slice(minSeats)}
          onChange={(seats) => onChange({ seats })}
        />
      )}
      {folded ? (
        <details class="folded">
          <summary>{Object.keys(game.settings).map(chosen).map(capitalised).join(' · ')}</summary>
          {settings}
        </details>
      ) : (
        settings
      )}
    </>
  );
}
