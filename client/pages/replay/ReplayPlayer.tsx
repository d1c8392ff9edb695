import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import crowdText from '#text/crowd';
import t from '#text/replay';
import { TICK_RATE } from '../../../shared/core/units.ts';
import { latestRules } from '../../../shared/match/game.ts';
import { highlightAt } from '../../../shared/replay/highlights.ts';
import { nameFor } from '../../../shared/text/catalogue.ts';
import { formatNumber } from '../../../shared/text/locale.ts';
import type { Watchable } from '../../features/highlights/stored.ts';
import type { ReplayFeed } from '../../feeds/replay.ts';
import { Cabinet } from '../../field/Cabinet.tsx';
import { CrowdHud } from '../../field/CrowdHud.tsx';
import { Field, type HudState } from '../../field/Field.tsx';
import { Hud } from '../../field/Hud.tsx';
import { PlayLayout } from '../../field/PlayLayout.tsx';
import { route } from '../../net/router.ts';
import { race } from '../../net/runs.ts';
import { shareLink } from '../../net/site.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { dateAndTime, duration } from '../../ui/format.ts';
import { Panel } from '../../ui/Layout.tsx';
import { LinkBox } from '../../ui/LinkBox.tsx';
import { useLoaded } from '../../ui/loading.ts';
import { Name } from '../../ui/Name.tsx';
import shared from '../../ui/shared.module.css';
import { useTitle } from '../../ui/tab.ts';
import { choiceTitle, joined, modeTitle, rulesLabels, showsSetting } from '../../ui/titles.ts';
import { Highlights } from './Highlights.tsx';
import { useTransport } from './Transport.tsx';

interface Props {
  replay: Watchable;
  /** None for a file from this device. */
  id?: string;
  picker: JSX.Element;
}

/** A crowd's replay lists only so many scores. */
const LISTED = 10;

const bestFirst = ({ replay, verdict: { scores } }: ReplayFeed): number[] =>
  [...replay.names.keys()].sort((a, b) => scores[b] - scores[a]);

function Verdict({ feed }: Pick<Watchable, 'feed'>): JSX.Element {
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
function Follow({
  feed,
  seat: chosen,
  onChoose,
}: Pick<Watchable, 'feed'> & { seat: number; onChoose(seat: number): void }): JSX.Element {
  const options = useMemo(
    () =>
      bestFirst(feed).map((seat) => (
        <option key={seat} value={seat} translate={false}>
          {nameFor(feed.replay.names[seat])}
        </option>
      )),
    [feed],
  );
  return (
    <Panel>
      <label class={shared.row}>
        {crowdText.follow()}
        <select data-keeps-shortcuts value={chosen} onChange={(event) => onChoose(Number(event.currentTarget.value))}>
          <option value={-1}>{crowdText.wholeBoard()}</option>
          {options}
        </select>
      </label>
    </Panel>
  );
}

function Choices({ replay: { feed }, id, picker, onClip }: Props & { onClip(): void }): JSX.Element {
  const [moment, setMoment] = useState<number>();
  return (
    <Panel>
      {feed.canBeRaced && (
        <Button kind="primary" onClick={() => race(feed)}>
          {t.beatThis()}
        </Button>
      )}
      <Button onClick={onClip}>{t.clip.save()}</Button>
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
  const { replay, id } = props;
  const { feed, card, highlights } = replay;
  const { game, setup } = feed.replay;
  const { field } = game.rules[setup.rules];
  const hud = useSignal<HudState | undefined>(undefined);
  // `?t=` belongs to the linked replay, and not to a file that is opened from its page.
  const linkedSeconds = id ? Number.parseFloat(route.peek().query.get('t') ?? '') : 0;
  const [clipTick, setClipTick] = useState<number>();
  const { value: clips } = useLoaded(
    () => (clipTick === undefined ? undefined : import('./ClipDialog.tsx')),
    [clipTick],
  );
  const isClipping = clips !== undefined && clipTick !== undefined;
  const start = Math.round(linkedSeconds * TICK_RATE) || 0;
  const { playing, controls, onFrame, play, jump } = useTransport(replay, start, isClipping);
  const title = t.title({
    match: joined(card.text.title(), modeTitle(setup.mode), rulesLabels(setup.rules, latestRules(game))),
  });
  useTitle(title);
  const [follows, setFollows] = useState(() =>
    feed.replay.names.findIndex((_, seat) => id && String(seat) === route.peek().query.get('follow')),
  );
  const scorers = feed.roster;
  const crowd = feed.match.format.crowd ? { roster: scorers, follows } : undefined;
  const strip = crowd ? (
    <CrowdHud members={scorers} own={[follows]} hud={hud} />
  ) : (
    <Hud {...{ card, hud, scorers }} mode={setup.mode} />
  );
  const side = (
    <>
      {crowd && <Follow feed={feed} seat={follows} onChoose={setFollows} />}
      <Verdict feed={feed} />
      <Choices {...props} onClip={() => setClipTick(feed.match.tick)} />
      <Highlights
        replay={replay}
        onJump={jump}
        current={highlightAt(highlights, feed.match.tick)}
        onChoose={({ from, seat }) => {
          play(from);
          setFollows(seat);
        }}
      />
    </>
  );
  return (
    <PlayLayout {...{ card, field, side }} heading={<h1>{title}</h1>} playing={false}>
      <Cabinet card={card} field={field} hud={strip} below={controls}>
        {!isClipping && <Field {...{ card, feed, hud, crowd, onFrame }} paused={!playing} />}
      </Cabinet>
      {isClipping && (
        <clips.ClipDialog {...{ replay, follows }} tick={clipTick} onClose={() => setClipTick(undefined)} />
      )}
    </PlayLayout>
  );
}
