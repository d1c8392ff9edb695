import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { range, sum } from '../../shared/core/maths.ts';
import { FORMATS } from '../../shared/formats/index.ts';
import type { Mode } from '../../shared/match/setup.ts';
import { type Colour, colourOfSeat } from '../kit/palette.ts';
import type { Card } from '../kit/view.ts';
import type { Rival } from '../storage/challenge.ts';
import { HelpMark } from '../ui/Marks.tsx';
import { Name } from '../ui/Name.tsx';
import { Pixels } from '../ui/Pixels.tsx';
import { seatTint } from '../ui/tint.ts';
import type { HudState } from './Field.tsx';

const MAX_LIFE_ICONS = 5;

export interface Scorer {
  name: string;
  bot?: boolean;
  /** Used while they are not in the world on screen. */
  score: number;
  you?: boolean;
  out?: boolean;
  /** A word or two, such as "next". */
  note?: string;
  handicap?: number;
}

interface Props {
  card: Card;
  mode: Mode;
  scorers: Scorer[];
  hud: ReadonlySignal<HudState | undefined>;
  rival?: Rival;
}

export function Lives({ card, count, colour }: { card: Card; count: number; colour: Colour }): JSX.Element {
  const icons = count > MAX_LIFE_ICONS ? 1 : count;
  return (
    <span class="lives" role="img" aria-label={count === 1 ? '1 life' : `${count} lives`}>
      {range(icons).map((life) => (
        <Pixels key={life} art={card.life} colour={colour} />
      ))}
      {icons < count && `×${count}`}
    </span>
  );
}

/** The score to beat, the one that the run had by now, and who is ahead. */
function RivalScore({
  rival: { name, scores },
  second,
  own,
}: {
  rival: Rival;
  second: number;
  own: number;
}): JSX.Element {
  const target = scores.at(-1) ?? 0;
  const soFar = scores[second] ?? target;
  return (
    <li class="rival">
      <span class="who">
        <span class="to-beat">To beat: {target}</span>
        <bdi>{name}</bdi>
      </span>
      <span class="score">
        {soFar}
        {own !== soFar && (
          <small class={own > soFar ? 'rival-gap good' : 'rival-gap bad'}>
            {own > soFar ? `You +${own - soFar}` : `You −${soFar - own}`}
          </small>
        )}
      </span>
    </li>
  );
}

/** The strip above the field: who is playing, their scores and lives, and how far the match has got. */
export function Hud({ card, mode, scorers, hud: { value: hud }, rival }: Props): JSX.Element {
  const { seats = [0], scores = [], lives, label = '', turnLeft, second = 0 } = hud ?? {};
  const shown = scorers.map(({ score }, seat) => scores[seats.indexOf(seat)] ?? score);
  const isTeam = FORMATS[mode].scoring === 'team' && scorers.length > 1;
  return (
    <div class="hud" data-many={scorers.length > 4}>
      <ol class="scorers">
        {scorers.map(({ name, bot, you, out, note, handicap }, seat) => (
          <li
            key={seat}
            style={seatTint(seat)}
            data-out={out}
            data-waiting={hud !== undefined && !seats.includes(seat)}
          >
            <span class="who">
              <b>{seat + 1}</b>
              <Name name={name} bot={bot} />
              {(note || you) && <i>{note || 'you'}</i>}
            </span>
            <span class="score">
              {shown[seat]}
              <HelpMark amount={handicap} />
              {Array.isArray(lives) && <Lives card={card} count={lives[seat] ?? 0} colour={colourOfSeat(seat)} />}
            </span>
          </li>
        ))}
        {rival && <RivalScore rival={rival} second={second} own={scores[0] ?? 0} />}
      </ol>
      <div class="progress">
        <span>{turnLeft !== undefined ? `${label} · ${turnLeft}s` : label}</span>
        <span class="score">
          {isTeam && <span class="team">Team {sum(shown)}</span>}
          {typeof lives === 'number' && (
            <Lives card={card} count={lives} colour={isTeam ? 'white' : colourOfSeat(seats[0])} />
          )}
        </span>
      </div>
    </div>
  );
}
