import type { JSX } from 'preact';
import { range } from '../../../shared/core/maths.ts';
import { FORMATS } from '../../../shared/formats/index.ts';
import { allowsSetting } from '../../../shared/match/modes.ts';
import type { RoomMode, Settings } from '../../../shared/match/setup.ts';
import type { GameSummary } from '../../../shared/protocol/api.ts';
import { Choice } from '../../ui/Choice.tsx';
import { capitalised } from '../../ui/format.ts';
import { choiceTitle, settingTitle } from '../../ui/titles.ts';

export interface MatchOptions {
  game: string;
  rules: number;
  mode: RoomMode;
  seats: number;
  settings: Partial<Settings>;
}

interface Props {
  games: GameSummary[];
  options: MatchOptions;
  onChange(change: Partial<MatchOptions>): void;
  /** Shows the settings and rules as one line until that is opened. A list of the latest matches has no settings. */
  forTable?: boolean;
}

/** A game as it is under these rules, or under its latest if it has no such number. */
export const underRules = (game: GameSummary, rules: number): GameSummary => ({
  ...game,
  ...game.rulesets.find((ruleset) => ruleset.rules === rules),
});

/** The mode stays, if the new game has it. */
export const changeOfGame = ({ id, modes }: GameSummary, mode: RoomMode): Pick<MatchOptions, 'game' | 'mode'> => ({
  game: id,
  mode: modes.some((each) => each.id === mode) ? mode : modes[0].id,
});

/** Chooses a game, a mode, a number of players and settings: for a room, or for a score table. */
export function MatchOptionsForm({ games, options, onChange, forTable }: Props): JSX.Element {
  const summary = games.find(({ id }) => id === options.game) ?? games[0];
  const game = underRules(summary, options.rules);
  const { minSeats, maxSeats } = game.modes.find(({ id }) => id === options.mode) ?? game.modes[0];
  const changeGame = (id: string): void =>
    onChange(changeOfGame(games.find((each) => each.id === id) ?? summary, options.mode));
  const isAnySetup = forTable && FORMATS[options.mode].table === 'latest';
  const chosen = (name: string): string => options.settings[name] ?? game.defaults[name];
  const rulesName = (rules: number): string => (rules === summary.rules ? 'Latest rules' : `Rules ${rules}`);
  const settings = Object.entries(game.settings).map(([name, choices]) => (
    <Choice
      key={name}
      label={settingTitle(game.id, name)}
      name={(choice) => choiceTitle(game.id, name, choice)}
      value={chosen(name)}
      options={choices.filter((choice) => allowsSetting(options.mode, name, choice))}
      onChange={(value) => onChange({ settings: { [name]: value } })}
    />
  ));
  const rules = summary.rulesets.length > 1 && (
    <Choice
      label="Rules"
      value={game.rules}
      options={summary.rulesets.map(({ rules }) => rules).reverse()}
      name={rulesName}
      onChange={(rules) => onChange({ rules })}
    />
  );
  const inBrief = [
    ...(isAnySetup ? [] : Object.keys(game.settings).map(chosen).map(capitalised)),
    ...(isAnySetup || game.rules !== summary.rules ? [rulesName(game.rules)] : []),
  ];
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
        value={options.mode}
        options={game.modes.map(({ id }) => id)}
        name={(mode) => FORMATS[mode].title}
        onChange={(mode) => onChange({ mode })}
      />
      {maxSeats > minSeats && !isAnySetup && (
        <Choice
          label="Players"
          value={options.seats}
          options={range(maxSeats + 1).slice(minSeats)}
          onChange={(seats) => onChange({ seats })}
        />
      )}
      {forTable ? (
        <details hidden={isAnySetup && !rules} class="folded">
          <summary>{inBrief.join(' · ')}</summary>
          {!isAnySetup && settings}
          {rules}
        </details>
      ) : (
        <>
          {settings}
          {rules}
        </>
      )}
    </>
  );
}
