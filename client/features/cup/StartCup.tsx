import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import common from '#text/common';
import t from '#text/cup';
import { SKILLS } from '../../../shared/match/bots.ts';
import type { Skill } from '../../../shared/match/game.ts';
import type { RoomProps } from '../../context/room.ts';
import { cardOf } from '../../games/index.ts';
import { type CupPlan, type CupWishes, planCup } from '../../model/room/cup-plan.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice, Switch } from '../../ui/Choice.tsx';
import { DialogActions, DialogButton } from '../../ui/Dialog.tsx';
import { GameTitle } from '../../ui/GameTitle.tsx';
import { useCatalogue } from '../../ui/loading.ts';
import { Icon } from '../../ui/Pixels.tsx';
import { gameTitle, modeTitle, skillTitle } from '../../ui/titles.ts';
import s from './StartCup.module.css';

function Choices({ room, plan, wish }: RoomProps & { plan: CupPlan; wish(change: CupWishes): void }): JSX.Element {
  const { request, names, mayCoop, hasSpace, botCounts, offered } = plan;
  const { games, coop, queue, bots, skill } = request;
  const skipped = offered.map(({ id }) => id).filter((id) => !games.includes(id));
  if (names.length === 0) return <p>{t.start.nobody()}</p>;
  return (
    <>
      {mayCoop && <Switch label={t.start.coop()} on={coop} onChange={(on) => wish({ coop: on })} />}
      <p>{t.start.about({ coop, names: bots > 0 ? [...names, t.start.someBots({ bots })] : names })}</p>
      {hasSpace && (
        <Switch
          label={room.info.queue.length > 0 ? t.start.queuePlays() : t.start.latecomers()}
          on={queue}
          onChange={(on) => wish({ queue: on })}
        />
      )}
      <fieldset class={s.games} aria-label={t.start.games()}>
        {offered.map(({ id, mode }) => {
          const card = cardOf(id);
          const label = (
            <>
              <span class={s.title}>{card ? <GameTitle card={card} /> : gameTitle(id)}</span>
              <small>{mode && modeTitle(mode)}</small>
            </>
          );
          const toggle = (on: boolean): void =>
            wish({ skipped: on ? skipped.filter((each) => each !== id) : [...skipped, id] });
          return <Switch key={id} label={label} on={mode !== undefined} onChange={toggle} />;
        })}
      </fieldset>
      {botCounts.length > 1 && (
        <Choice label={t.start.bots()} value={bots} options={botCounts} onChange={(count) => wish({ bots: count })} />
      )}
      {bots > 0 && (
        <Choice<Skill>
          label={t.start.skill()}
          value={skill}
          options={SKILLS}
          name={skillTitle}
          onChange={(each) => wish({ skill: each })}
        />
      )}
    </>
  );
}

function StartCup({ room }: RoomProps): JSX.Element {
  const { value: games, error } = useCatalogue();
  const [wishes, setWishes] = useState<CupWishes>({});
  const plan = games && planCup(room, games, wishes);
  const hasGames = plan?.request.games.length !== 0;
  return (
    <>
      {plan ? (
        <Choices room={room} plan={plan} wish={(change) => setWishes({ ...wishes, ...change })} />
      ) : (
        <p>{error?.message ?? common.fetchingGames()}</p>
      )}
      <DialogActions>
        {/* It is there before the games are, as the focus is placed when the dialog opens. */}
        <Button
          kind="primary"
          disabled={!hasGames || plan?.names.length === 0}
          aria-disabled={!plan}
          onClick={() => plan && room.client.request('cup', plan.request)}
          data-default-focus
        >
          {t.start.go()}
        </Button>
        {plan && <p>{hasGames ? t.start.length({ minutes: plan.minutes }) : t.start.noGame()}</p>}
      </DialogActions>
    </>
  );
}

/** For the host, between matches. The dialog goes with it when the cup begins. */
export function StartCupButton({ room }: RoomProps): JSX.Element {
  const label = [<Icon key="trophy" name="trophy" />, room.info.cup.stage ? t.start.again() : t.start.button()];
  return (
    <DialogButton kind="small" label={label} heading={t.start.title()}>
      <StartCup room={room} />
    </DialogButton>
  );
}
