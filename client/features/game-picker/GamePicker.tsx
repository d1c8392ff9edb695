import type { ComponentChildren, JSX } from 'preact';
import t from '#text/picker';
import { range } from '../../../shared/core/maths.ts';
import { allowsSetting } from '../../../shared/match/modes.ts';
import type { GameSummary } from '../../../shared/protocol/api.ts';
import { cardOf } from '../../games/index.ts';
import { changeOfGame, type MatchOptions, summaryOf } from '../../model/match-options.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Pixels } from '../../ui/Pixels.tsx';
import { tint } from '../../ui/tint.ts';
import { choiceTitle, gameTitle, modeTitle, rulesLabels, settingTitle, showsSetting } from '../../ui/titles.ts';
import s from './GamePicker.module.css';

export interface PickerProps {
  games: GameSummary[];
  options: MatchOptions;
  onChange(change: Partial<MatchOptions>): void;
}

function picture(id: string): ComponentChildren {
  const card = cardOf(id);
  return [card && <Pixels key="emblem" art={card.emblem} colour={card.colour} />, gameTitle(id)];
}

/** Chooses a game and a mode: for a room, or for a score table. `large` has pictures, for a thumb or a sofa. */
export function GamePicker(props: PickerProps & { large?: boolean; disabled?: boolean }): JSX.Element {
  const { games, options, large, disabled, onChange } = props;
  const game = summaryOf(games, options);
  return (
    <>
      <Choice
        {...{ large, disabled }}
        class={large ? s.games : undefined}
        label={t.game()}
        value={game.id}
        options={games.map(({ id }) => id)}
        name={large ? picture : gameTitle}
        styleOf={(id) => tint(cardOf(id)?.colour ?? 'grey')}
        onChange={(id) => onChange(changeOfGame(games, id, options.mode))}
      />
      <Choice
        {...{ large, disabled }}
        label={t.mode()}
        value={options.mode}
        options={game.modes.map(({ id }) => id)}
        name={(mode) => modeTitle(mode)}
        onChange={(mode) => onChange({ mode })}
      />
    </>
  );
}

export function PlayersChoice({ games, options, onChange }: PickerProps): JSX.Element | null {
  const { minSeats = 1, maxSeats = 1 } = summaryOf(games, options).modes.find(({ id }) => id === options.mode) ?? {};
  if (minSeats === maxSeats) return null;
  return (
    <Choice
      label={t.players()}
      value={options.seats}
      options={range(maxSeats + 1).slice(minSeats)}
      onChange={(seats) => onChange({ seats })}
    />
  );
}

export function SettingChoices({ games, options, onChange }: PickerProps): JSX.Element {
  const { id, settings, defaults } = summaryOf(games, options);
  return (
    <>
      {Object.entries(settings)
        .filter(([name]) => showsSetting(id, options.mode, name))
        .map(([name, choices]) => (
          <Choice
            key={name}
            label={settingTitle(id, name)}
            value={options.settings[name] ?? defaults[name]}
            options={choices.filter((choice) => allowsSetting(options.mode, name, choice))}
            name={(choice) => choiceTitle(id, name, choice)}
            onChange={(value) => onChange({ settings: { [name]: value } })}
          />
        ))}
    </>
  );
}

export function RulesChoice({ games, options, onChange }: PickerProps): JSX.Element | null {
  const { rules, rulesets } = summaryOf(games, options);
  const numbers = rulesets.map((ruleset) => ruleset.rules).reverse();
  if (numbers.length < 2) return null;
  return (
    <Choice
      label={t.rules()}
      value={rules}
      options={numbers}
      name={(each: number) => rulesLabels(each, numbers[0])[0] ?? t.latestRules()}
      onChange={(chosen) => onChange({ rules: chosen })}
    />
  );
}
