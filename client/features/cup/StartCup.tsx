import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import t from '#text/cup';
import { clamp, range } from '../../../shared/core/maths.ts';
import { minutes } from '../../../shared/core/units.ts';
import { FORMATS } from '../../../shared/formats/index.ts';
import type { Skill } from '../../../shared/match/game.ts';
import type { GameSummary } from '../../../shared/protocol/api.ts';
import {
  MAX_CUP_GAMES,
  MAX_CUP_PLAYERS,
  MIN_CUP_PLAYERS,
  programmeFor,
  suitsCup,
} from '../../../shared/standings/cup-programme.ts';
import type { RoomContext } from '../../context/room.ts';
import { cardOf } from '../../games/index.ts';
import { Choice, Switch } from '../../ui/Choice.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { counted, namesOf, SKILL_NAMES } from '../../ui/format.ts';
import { GameTitle } from '../../ui/GameTitle.tsx';
import { useAction, useCatalogue } from '../../ui/hooks.ts';
import { tint } from '../../ui/tint.ts';
import { Trophy } from './Trophy.tsx';

const SKILLS: Skill[] = [0, 1, 2];
/** Someone alone is offered this many bots, which fills a podium. */
const BOTS_IF_ALONE = 2;

function CupForm({ room: { client, info }, all }: { room: RoomContext; all: GameSummary[] }): JSX.Element {
  const seated = info.seats.filter(({ name, bot }) => name && !bot);
  const seatedBots = info.seats.filter(({ bot }) => bot);
  const [queue, setQueue] = useState(!info.locked);
  const [wantedBots, setBots] = useState<number>();
  const [skill, setSkill] = useState((seatedBots[0]?.skill ?? 1) as Skill);
  const [skipped, setSkipped] = useState<string[]>([]);
  const people = [...seated, ...(queue ? info.queue : [])].slice(0, MAX_CUP_PLAYERS);
  const [fewest, most] = [Math.max(0, MIN_CUP_PLAYERS - people.length), MAX_CUP_PLAYERS - people.length];
  const bots = clamp(wantedBots ?? (seatedBots.length || (people.length === 1 ? BOTS_IF_ALONE : 0)), fewest, most);
  const players = people.length + bots;
  const offered = all.filter(({ modes }) => suitsCup(modes, players)).slice(0, MAX_CUP_GAMES);
  const games = offered.filter(({ id }) => !skipped.includes(id));
  const { modes, ticks } = programmeFor(
    games.map((game) => game.modes),
    players,
  );
  const [start, busy] = useAction(() =>
    client.request('cup', { games: games.map(({ id }) => id), queue, bots, skill }),
  );
  if (people.length === 0) return <p>A cup needs someone in a seat.</p>;
  return (
    <>
      <p>
        {namesOf([...people, ...(bots > 0 ? [{ name: counted(bots, 'bot') }] : [])])} play a quick match of each game.
        First place earns 100 points, and last 10.
      </p>
      {seated.length < MAX_CUP_PLAYERS && (
        <Switch
          label={info.queue.length > 0 ? 'The queue and latecomers play too' : 'Latecomers can join'}
          on={queue}
          onChange={setQueue}
        />
      )}
      <fieldset class="cup-choices" aria-label="Games">
        {offered.map((game) => {
          const [card, index] = [cardOf(game.id), games.indexOf(game)];
          const toggle = (): void =>
            setSkipped(index < 0 ? skipped.filter((id) => id !== game.id) : [...skipped, game.id]);
          return (
            <label key={game.id} class="switch" style={card && tint(card.colour)}>
              <input type="checkbox" checked={index >= 0} onChange={toggle} />
              {card ? <GameTitle card={card} /> : game.title}
              <small>{index >= 0 && FORMATS[modes[index]].title}</small>
            </label>
          );
        })}
      </fieldset>
      {most > 0 && <Choice label="Bots" value={bots} options={range(most + 1).slice(fewest)} onChange={setBots} />}
      {bots > 0 && (
        <Choice
          label="Their skill"
          value={skill}
          options={SKILLS}
          name={(each) => SKILL_NAMES[each]}
          onChange={setSkill}
        />
      )}
      <div class="actions">
        <button type="button" class="primary" disabled={busy || games.length === 0} onClick={start} data-default-focus>
          Start the cup
        </button>
        <p>{games.length > 0 ? `About ${counted(Math.round(ticks / minutes(1)), 'minute')}` : 'Choose a game.'}</p>
      </div>
    </>
  );
}

function StartCupDialog({ room, onClose }: { room: RoomContext; onClose(): void }): JSX.Element {
  const { value: games, error } = useCatalogue();
  return (
    <Dialog title="A cup" onClose={onClose}>
      {games ? <CupForm room={room} all={games} /> : <p>{error?.message ?? 'Fetching the games…'}</p>}
    </Dialog>
  );
}

/** For the host, between matches. The dialog goes with it when the cup begins. */
export function StartCupButton({ room }: { room: RoomContext }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="small" onClick={() => setOpen(true)}>
        <Trophy /> {room.info.cup.stage ? t.start.again() : t.start.button()}
      </button>
      {open && <StartCupDialog room={room} onClose={() => setOpen(false)} />}
    </>
  );
}
