import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import crowdText from '#text/crowd';
import t from '#text/replay';
import { TICK_RATE } from '../../../shared/core/units.ts';
import { latestRules } from '../../../shared/match/game.ts';
import { formatNumber } from '../../../shared/text/locale.ts';
import type { ReplayFeed } from '../../feeds/replay.ts';
import { Cabinet } from '../../field/Cabinet.tsx';
import { CrowdHud } from '../../field/CrowdHud.tsx';
import { Field, type HudState } from '../../field/Field.tsx';
import { Hud } from '../../field/Hud.tsx';
import { PlayLayout } from '../../field/PlayLayout.tsx';
import type { Card } from '../../kit/view.ts';
import { route } from '../../net/router.ts';
import { race } from '../../net/runs.ts';
import { shareLink } from '../../net/site.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { dateAndTime, duration } from '../../ui/format.ts';
import { useAction, useTitle } from '../../ui/hooks.ts';
import { Panel } from '../../ui/Layout.tsx';
import { LinkBox } from '../../ui/LinkBox.tsx';
import { Name } from '../../ui/Name.tsx';
import shared from '../../ui/shared.module.css';
import { choiceTitle, joined, modeTitle, rulesLabels, showsSetting } from '../../ui/titles.ts';
import { useTransport } from './Transport.tsx';

interface Props {
  feed: ReplayFeed;
  card: Card;
  /** None for a file from this device. */
  id?: string;
  picker: JSX.Element;
}

/** A crowd's replay lists only so many scores. */
const LISTED = 10;

const bestFirst = ({ replay, verdict: { scores } }: ReplayFeed): number[] =>
  [...replay.names.keys()].sort((a, b) => scores[b] - scores[a]);

function Verdict({ feed }: Pick<Props, 'feed'>): JSX.Element {
  const { replay, verdict, match } = feed;
  const { game, setup, names, playedAt } = replay;
  const { problem } = verdict;
  const settings = Object.entries(setup.settings)
    .filter(([name]) => showsSetting(game.id, setup.mode, name))
    .map(([name, choice]) => choiceTitle(game.id, name, choice));
  return (
    <Panel>
      <h2 data-tone={problem ? 'bad' : 'good'}>{problem ? t.notVerified() : t.verified()}</h2>
      <p>{problem ? t.fails({ problem }) : t.passes()}</p>
      <ol class={shared.tally}>
        {(match.format.crowd ? bestFirst(feed).slice(0, LISTED) : [...names.keys()]).map((seat) => (
          <li key={seat}>
            <Name name={names[seat]} /> <b>{formatNumber(verdict.scores[seat])}</b>
          </li>
        ))}
      </ol>
      <p>
        {joined(settings, rulesLabels(setup.rules, latestRules(game)))}
        <br />
        <time dateTime={playedAt}>{dateAndTime(playedAt)}</time>
      </p>
    </Panel>
  );
}

/** Chooses whose snake the picture follows. The best are listed first. */
function Follow({ feed, onChoose }: Pick<Props, 'feed'> & { onChoose(seat: number): void }): JSX.Element {
  const options = useMemo(
    () =>
      bestFirst(feed).map((seat) => (
        <option key={seat} value={seat} translate={false}>
          {feed.replay.names[seat]}
        </option>
      )),
    [feed],
  );
  return (
    <Panel>
      <label class={shared.row}>
        {crowdText.follow()}
        <select data-keeps-shortcuts onChange={(event) => onChoose(Number(event.currentTarget.value))}>
          <option value={-1}>{crowdText.wholeBoard()}</option>
          {options}
        </select>
      </label>
    </Panel>
  );
}

function Choices({ feed, id, picker }: Props): JSX.Element {
  const [moment, setMoment] = useState<number>();
  const [beatThis, opening] = useAction(() => race(feed));
  return (
    <Panel>
      {feed.canBeRaced && (
        <Button kind="primary" aria-busy={opening} onClick={beatThis}>
          {t.beatThis()}
        </Button>
      )}
      {id && <Button onClick={() => setMoment(feed.match.tick)}>{t.linkToMoment()}</Button>}
      {id && (
        <LinkButton href={`api/replays/${id}`} download>
          {t.download()}
        </LinkButton>
      )}
      {picker}
      {moment !== undefined && (
        <Dialog title={t.linkTo({ time: duration(moment) })} onClose={() => setMoment(undefined)}>
          <LinkBox
            label={t.linkToMoment()}
            link={shareLink(`replay/${id}?t=${Number((moment / TICK_RATE).toFixed(2))}`)}
          />
        </Dialog>
      )}
    </Panel>
  );
}

export function ReplayPlayer(props: Props): JSX.Element {
  const { feed, card, id } = props;
  const { game, setup, names } = feed.replay;
  const { field } = game.rules[setup.rules];
  const hud = useSignal<HudState | undefined>(undefined);
  // `?t=` belongs to the linked replay, and not to a file that is opened from its page.
  const linkedSeconds = id ? Number.parseFloat(route.peek().query.get('t') ?? '') : 0;
  const { playing, controls, onFrame } = useTransport(feed, Math.round(linkedSeconds * TICK_RATE) || 0);
  const title = t.title({
    match: joined(card.text.title(), modeTitle(setup.mode), rulesLabels(setup.rules, latestRules(game))),
  });
  useTitle(title);
  const [follows, setFollows] = useState(-1);
  const { players, format } = feed.match;
  // Someone who joins a crowd later has a name already.
  const scorers = players.map(({ score, team, gone }, seat) => ({
    name: names[seat],
    score,
    team,
    out: format.crowd && gone,
  }));
  const crowd = format.crowd ? { roster: scorers, follows } : undefined;
  const strip = crowd ? (
    <CrowdHud members={scorers} own={[follows]} hud={hud} />
  ) : (
    <Hud {...{ card, hud, scorers }} mode={setup.mode} />
  );
  const side = (
    <>
      {crowd && <Follow feed={feed} onChoose={setFollows} />}
      <Verdict feed={feed} />
      <Choices {...props} />
    </>
  );
  return (
    <PlayLayout {...{ card, field, side }} heading={<h1>{title}</h1>} playing={false}>
      <Cabinet card={card} field={field} hud={strip} below={controls}>
        <Field {...{ card, feed, hud, crowd, onFrame }} paused={!playing} />
      </Cabinet>
    </PlayLayout>
  );
}
