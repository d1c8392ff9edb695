// A guest's pages between games. Nothing on them is under a thumb that may still be tapping.
import type { ComponentChildren, JSX } from 'preact';
import { formatNumber } from '../../../../shared/text/locale.ts';
import { NameBox } from '../../../features/people/NameBox.tsx';
import { WeakLine } from '../../../field/WeakLine.tsx';
import { cardOf } from '../../../games/index.ts';
import { shareLink } from '../../../net/site.ts';
import { Bar } from '../../../ui/Bar.tsx';
import { Confetti } from '../../../ui/Confetti.tsx';
import { counted, ordinal } from '../../../ui/format.ts';
import { GameTitle } from '../../../ui/GameTitle.tsx';
import { Climb } from '../../../ui/Leaders.tsx';
import { LinkBox } from '../../../ui/LinkBox.tsx';
import { Name } from '../../../ui/Name.tsx';
import { Podium, useRevealed } from '../../../ui/Podium.tsx';
import { tint } from '../../../ui/tint.ts';
import type { PartyContext } from '../context.ts';
import { Finalists } from '../Finalists.tsx';
import { OrganiserControls } from '../Organiser.tsx';
import { Clock, TopFive, Waiting } from '../parts.tsx';

export interface GuestProps {
  party: PartyContext;
  tools: ComponentChildren;
}

const TURNED_AWAY = {
  full: 'This party is full, so you are watching.',
  locked: 'The organiser has closed the door, so you are watching.',
};

export function Sheet({
  party,
  tools,
  title,
  children,
}: GuestProps & { title: string; children: ComponentChildren }): JSX.Element {
  const { info, card } = party;
  return (
    <div class="guest-sheet" data-stage={info.stage} style={tint(card.colour)}>
      <Bar tools={tools}>
        <h1>{title}</h1>
        <WeakLine line={party.client.line} />
        {info.secondsLeft > 0 && <Clock seconds={info.secondsLeft} />}
      </Bar>
      <main>
        {children}
        <Waiting party={party} />
      </main>
    </div>
  );
}

interface WelcomeProps extends GuestProps {
  onEditing(editing: boolean): void;
  onDone(): void;
}

export function Welcome({ onEditing, onDone, ...props }: WelcomeProps): JSX.Element {
  const { client, info, me, card } = props.party;
  const early = info.stage === 'lobby';
  const label = early ? 'Try the first game' : 'Join in';
  return (
    <Sheet {...props} title="Party">
      <h2 class="big">You're in!</h2>
      {info.madeUpNames ? (
        <>
          <p class="my-name">
            You are <Name name={client.people.profile.value?.name ?? ''} />
          </p>
          <button type="button" class="primary" onClick={onDone}>
            {label}
          </button>
        </>
      ) : (
        <NameBox people={client.people} next={{ label, go: onDone }} onEditing={onEditing} />
      )}
      <GameTitle card={card} />
      <p>
        {counted(info.guests, 'player')} so far. {early ? 'It starts when the organiser says so.' : 'It has started!'}
      </p>
      {me.organiser && <OrganiserControls party={props.party} />}
    </Sheet>
  );
}

/** For someone who is not a guest: the organiser's phone, or anyone who came to a full party. */
export function Watching(props: GuestProps): JSX.Element {
  const { client, info, me, card, send } = props.party;
  const { stage, resultsId } = info;
  const titles = {
    lobby: 'Party',
    practice: 'Practice',
    heat: `Heat ${info.heat} of ${info.games.length}`,
    standings: `After heat ${info.heat}`,
    final: 'The final',
    podium: 'Results',
  };
  return (
    <Sheet {...props} title={titles[stage]}>
      {me.turnedAway && <p role="status">{TURNED_AWAY[me.turnedAway]}</p>}
      {me.organiser && <OrganiserControls party={props.party} />}
      <button type="button" onClick={() => send('sit')}>
        {me.turnedAway ? 'Try again' : 'Play too'}
      </button>
      {stage !== 'podium' && <GameTitle card={card} />}
      {stage === 'lobby' && <p>{counted(info.guests, 'player')} so far.</p>}
      {stage === 'final' ? (
        <Finalists info={info} />
      ) : stage === 'podium' ? (
        <Podium top={info.leaders} moreTied={info.moreTied} byFinal={info.placedByFinal} />
      ) : (
        info.leaders.length > 0 && <TopFive info={info} />
      )}
      {resultsId ? (
        <a href={`results/${resultsId}`}>All results</a>
      ) : (
        <a href={`r/${client.code}/tv`}>Watch the big screen</a>
      )}
    </Sheet>
  );
}

function Place({ party: { me, info } }: { party: PartyContext }): JSX.Element {
  return (
    <section class="my-place">
      <h2 class="big">{ordinal(me.place)}</h2>
      <p>
        of {me.of}, with <b>{me.points}</b> points {info.stage === 'standings' && <Climb places={me.climbed} />}
      </p>
    </section>
  );
}

export function GuestStandings(props: GuestProps): JSX.Element {
  const { info, me, card, next } = props.party;
  const result = me.heats[info.heat - 1];
  const counting = me.heats.length < info.heat;
  return (
    <Sheet {...props} title={`Heat ${info.heat} of ${info.games.length}`}>
      {result && (
        <section class="my-heat">
          <GameTitle card={card} />
          <p>
            <b>{formatNumber(result.score)}</b> scored, {ordinal(result.place)} in this heat
          </p>
          <strong>+{result.points} points</strong>
        </section>
      )}
      {!result && !counting && (
        <p>You missed that heat. {info.games.length >= 4 && 'Your worst one does not count.'}</p>
      )}
      {me.place > 0 && !counting && <Place party={props.party} />}
      {me.dropped >= 0 && <p>Your worst heat, number {me.dropped + 1}, does not count.</p>}
      <section class="up-next">
        <p>
          {info.heat < info.games.length ? 'Next' : next ? 'Next: the top four play the final' : 'Next: the podium'}
        </p>
        {next && <GameTitle card={next} />}
      </section>
    </Sheet>
  );
}

/** The phones keep the secret until the big screen has told it. */
export function GuestPodium(props: GuestProps): JSX.Element {
  const { info, me } = props.party;
  const revealed = useRevealed(true);
  const played = me.heats.flatMap((heat, index) => (heat ? { ...heat, card: cardOf(info.games[index]) } : []));
  const [best] = played.sort((a, b) => b.points - a.points || a.place - b.place || b.score - a.score);
  return (
    <Sheet {...props} title="Results">
      {!revealed && <h2 class="big drumroll">And the winner is…</h2>}
      {revealed && me.place === 1 && <p class="champion">You are the champion!</p>}
      {revealed && info.placedByFinal > 0 && me.place > 1 && me.backing === info.leaders[0]?.guestId && (
        <p class="champion">You backed the winner!</p>
      )}
      {revealed &&
        (me.place > 0 ? (
          <Place party={props.party} />
        ) : (
          <Podium top={info.leaders} moreTied={info.moreTied} byFinal={info.placedByFinal} />
        ))}
      {revealed && me.place > 0 && me.place <= 3 && <Confetti />}
      {revealed && best?.card && (
        <section class="my-heat">
          <p>Your best heat</p>
          <GameTitle card={best.card} />
          <p>
            <b>{formatNumber(best.score)}</b> scored, {ordinal(best.place)}
          </p>
          {best.replayId && info.resultsId && (
            <a href={`replay/${best.replayId}`} target="_blank" rel="noopener">
              Watch the replay
            </a>
          )}
        </section>
      )}
      {revealed && info.resultsId && (
        <>
          <a href={`results/${info.resultsId}`} target="_blank" rel="noopener">
            All results
          </a>
          <LinkBox link={shareLink(`results/${info.resultsId}`)} label="Link to the results" />
        </>
      )}
      {revealed && (me.organiser ? <OrganiserControls party={props.party} /> : <p>Stay here to play again.</p>)}
    </Sheet>
  );
}
