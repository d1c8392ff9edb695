import type { JSX } from 'preact';
import { HEAT_SECONDS, MAX_HEATS } from '../../../shared/protocol/party.ts';
import { cardOf, cards } from '../../games/index.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Choice, Switch } from '../../ui/Choice.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { GameTitle } from '../../ui/GameTitle.tsx';
import type { PartyContext } from './context.ts';

const HEAT_LENGTHS = [HEAT_SECONDS.min, 20, 30, 45, 60, 90, 120, HEAT_SECONDS.max];
const BOT_COUNTS = [0, 3, 10, 30, 100, 200];

/** The usual choices, and whatever is chosen now. */
const including = (usual: number[], chosen: number): number[] => [...new Set([...usual, chosen])].sort((a, b) => a - b);

function Heats({ party: { info, send } }: { party: PartyContext }): JSX.Element {
  const choose = (games: string[]): void => send('configure', { games });
  const { games } = info;
  return (
    <>
      <ol class="programme" aria-label="Heats">
        {games
          .flatMap((id) => cardOf(id) ?? [])
          .map((card, index) => (
            <li key={index}>
              <b>{index + 1}</b>
              <GameTitle card={card} />
              <button
                type="button"
                class="small"
                disabled={index === 0}
                aria-label={`Play ${card.text.title()} earlier`}
                onClick={() => choose(games.toSpliced(index - 1, 2, games[index], games[index - 1]))}
              >
                Earlier
              </button>
              {games.length > 1 && (
                <IconButton
                  icon="close"
                  label={`Leave out ${card.text.title()}`}
                  onClick={() => choose(games.toSpliced(index, 1))}
                />
              )}
            </li>
          ))}
      </ol>
      <div class="switches">
        {cards.map((card) => (
          <button
            type="button"
            class="small"
            key={card.id}
            disabled={games.length >= MAX_HEATS}
            onClick={() => choose([...games, card.id])}
          >
            + {card.text.title()}
          </button>
        ))}
      </div>
      <Choice
        label="Length of a heat"
        value={info.heatSeconds}
        options={including(HEAT_LENGTHS, info.heatSeconds)}
        name={(seconds) => `${seconds} s`}
        onChange={(heatSeconds) => send('configure', { heatSeconds })}
      />
    </>
  );
}

/** Each change is made at once. */
export function PartySettings({ party, onClose }: { party: PartyContext; onClose(): void }): JSX.Element {
  const { info, send } = party;
  const space = info.maxGuests - info.guests + info.bots;
  return (
    <Dialog title="Party settings" onClose={onClose}>
      {info.stage === 'lobby' ? (
        <Heats party={party} />
      ) : (
        <p>The games and their length can be changed in the lobby.</p>
      )}
      <Choice
        label="Bots, to try it out"
        value={info.bots}
        options={including(
          BOT_COUNTS.filter((count) => count <= space),
          info.bots,
        )}
        onChange={(bots) => send('configure', { bots })}
      />
      <div class="switches">
        <Switch label="End with a final" on={info.final} onChange={(final) => send('configure', { final })} />
        <Switch label="Close the door" on={info.locked} onChange={(locked) => send('configure', { locked })} />
        <Switch
          label="Made-up names"
          on={info.madeUpNames}
          onChange={(madeUpNames) => send('configure', { madeUpNames })}
        />
        <Switch label="Chat and reactions" on={info.chat} onChange={(chat) => send('configure', { chat })} />
      </div>
      {info.stage === 'podium' && <p>Bots and made-up names change from the next party. These results stay.</p>}
      <form method="dialog" class="actions">
        <button type="submit" class="primary">
          Done
        </button>
      </form>
    </Dialog>
  );
}
