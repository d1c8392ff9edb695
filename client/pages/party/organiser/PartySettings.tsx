import type { JSX } from 'preact';
import common from '#text/common';
import partyText from '#text/party';
import t from '#text/party-organiser';
import { FINALES, HEAT_SECONDS, MAX_HEATS } from '../../../../shared/protocol/party.ts';
import { TEAM_COUNTS } from '../../../../shared/protocol/teams.ts';
import { formatNumber } from '../../../../shared/text/locale.ts';
import type { PartyProps } from '../../../context/party.ts';
import { cardOf, cards } from '../../../games/index.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { Choice, Switch, Switches } from '../../../ui/Choice.tsx';
import { Done } from '../../../ui/Dialog.tsx';
import { GameTitle } from '../../../ui/GameTitle.tsx';
import { Actions } from '../../../ui/Layout.tsx';
import shared from '../../../ui/shared.module.css';
import { gameTitle } from '../../../ui/titles.ts';
import s from './PartySettings.module.css';

const HEAT_LENGTHS = [HEAT_SECONDS.min, 20, 30, 45, 60, 90, 120, HEAT_SECONDS.max];
const BOT_COUNTS = [0, 3, 10, 30, 100, 200];
const SWITCHES = ['attacks', 'twists', 'locked', 'madeUpNames', 'chat'] as const;

/** The usual choices, and whatever is chosen now. */
const including = (usual: number[], chosen: number): number[] => [...new Set([...usual, chosen])].sort((a, b) => a - b);

function Heats({ party: { info, send } }: PartyProps): JSX.Element {
  const { games } = info;
  const choose = (chosen: string[]): void => send('configure', { games: chosen });
  return (
    <>
      <ol aria-label={t.settings.heats()}>
        {games.map((id, index) => {
          const [card, game] = [cardOf(id), gameTitle(id)];
          return (
            <li key={index} class={shared.row}>
              <b>{formatNumber(index + 1)}</b>
              <span class={s.game}>{card ? <GameTitle card={card} /> : game}</span>
              <Button
                kind="small"
                disabled={index === 0}
                aria-label={t.settings.playEarlier({ game })}
                onClick={() => choose(games.toSpliced(index - 1, 2, id, games[index - 1]))}
              >
                {t.settings.earlier()}
              </Button>
              {games.length > 1 && (
                <IconButton
                  icon="close"
                  label={t.settings.leaveOut({ game })}
                  onClick={() => choose(games.toSpliced(index, 1))}
                />
              )}
            </li>
          );
        })}
      </ol>
      <Actions>
        {cards.map(({ id }) => (
          <Button kind="small" key={id} disabled={games.length >= MAX_HEATS} onClick={() => choose([...games, id])}>
            {t.settings.add({ game: gameTitle(id) })}
          </Button>
        ))}
      </Actions>
      <Choice
        label={t.settings.length()}
        value={info.heatSeconds}
        options={including(HEAT_LENGTHS, info.heatSeconds)}
        name={(seconds) => common.seconds({ seconds })}
        onChange={(heatSeconds) => send('configure', { heatSeconds })}
      />
    </>
  );
}

/** Each change is made at once. */
export function PartySettings({ party }: PartyProps): JSX.Element {
  const { info, send } = party;
  const botCounts = BOT_COUNTS.filter((count) => count <= info.maxGuests - info.guests + info.bots);
  return (
    <>
      {info.stage === 'lobby' && (
        <Choice
          label={partyText.teams()}
          value={info.teams}
          options={TEAM_COUNTS}
          name={(count) => t.settings.teams({ count })}
          onChange={(teams) => send('configure', { teams })}
        />
      )}
      {info.stage === 'lobby' ? <Heats party={party} /> : <p>{t.settings.onlyInLobby()}</p>}
      <Choice
        label={t.settings.finale()}
        value={info.final ? info.finale : 'none'}
        options={[...FINALES, 'none'] as const}
        name={(finale) => t.settings.finales[finale]()}
        disabled={info.stage === 'final'}
        onChange={(finale) => send('configure', finale === 'none' ? { final: false } : { final: true, finale })}
      />
      <Choice
        label={t.settings.bots()}
        value={info.bots}
        options={including(botCounts, info.bots)}
        onChange={(bots) => send('configure', { bots })}
      />
      <Switches>
        {SWITCHES.map((name) => (
          <Switch
            key={name}
            label={t.settings.switches[name]()}
            on={info[name]}
            onChange={(on) => send('configure', { [name]: on })}
          />
        ))}
      </Switches>
      {info.stage === 'podium' && <p>{t.settings.fromNextParty()}</p>}
      <Done />
    </>
  );
}
