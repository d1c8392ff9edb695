import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import t from '#text/field';
import parText from '#text/par';
import { range, sum } from '../../shared/core/maths.ts';
import { FORMATS } from '../../shared/formats/index.ts';
import type { Mode } from '../../shared/match/setup.ts';
import { formatNumber } from '../../shared/text/locale.ts';
import { type Colour, colourOfSeat } from '../kit/palette.ts';
import type { Card, UpgradeLook } from '../kit/view.ts';
import type { Rival } from '../storage/challenge.ts';
import { classes } from '../ui/classes.ts';
import { HelpMark, Name, Remark, SeatNumber } from '../ui/Name.tsx';
import { Pixels } from '../ui/Pixels.tsx';
import { seatTint } from '../ui/tint.ts';
import { joined } from '../ui/titles.ts';
import { Strip } from './Cabinet.tsx';
import type { HudState } from './Field.tsx';
import s from './Hud.module.css';

const MAX_LIFE_ICONS = 5;
/** What the strip has space for: players in one row, and pictures of lives beside each score. */
const FITS = { usually: { players: 4, lives: MAX_LIFE_ICONS }, uprightPhone: { players: 2, lives: 1 } };
const UPRIGHT_PHONE = '(max-width: 599px) and (orientation: portrait)';

export interface Scorer {
  name: string;
  bot?: boolean;
  /** Used while they are not in the world on screen. */
  score: number;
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
  /** What a team has to score, in a cup. */
  par?: number;
}

interface LivesProps {
  card: Card;
  count: number;
  colour: Colour;
  /** More than this are one picture and a number. */
  most?: number;
  class?: string;
}

export function Lives({ card, count, colour, most = MAX_LIFE_ICONS, class: name }: LivesProps): JSX.Element {
  const icons = count > most ? 1 : count;
  return (
    <span class={classes(s.lives, name)} role="img" aria-label={t.hud.lives({ count })}>
      {range(icons).map((life) => (
        <Pixels key={life} art={card.life} colour={colour} />
      ))}
      {icons < count && t.hud.times({ count })}
    </span>
  );
}

/** What a player has taken, where there is space for it. */
const Upgrades = ({ taken = [] }: { taken?: UpgradeLook[] }): JSX.Element => (
  <span class={s.upgrades}>
    {taken.map(({ icon, colour, name }, index) => (
      <span key={index} role="img" aria-label={name()} title={name()}>
        <Pixels art={icon} colour={colour} />
      </span>
    ))}
  </span>
);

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
    <li class={s.rival} data-testid="rival">
      <span class={s.who}>
        <span data-tone="accent">{t.hud.toBeat({ score: target })}</span>
        <Name name={name} />
      </span>
      <span class={s.score} data-testid="score">
        {formatNumber(soFar)}
        {own !== soFar && (
          <small data-tone={own > soFar ? 'good' : 'bad'}>
            {own > soFar ? t.hud.ahead({ gap: own - soFar }) : t.hud.behind({ gap: soFar - own })}
          </small>
        )}
      </span>
    </li>
  );
}

/** The strip above the field: who is playing, their scores and lives, and how far the match has got. */
export function Hud({ card, mode, scorers, hud: { value: hud }, rival, par }: Props): JSX.Element {
  const { seats = [0], scores = [], lives, label = '', turnLeft, second = 0 } = hud ?? {};
  const shown = scorers.map(({ score }, seat) => scores[seats.indexOf(seat)] ?? score);
  const fits = matchMedia(UPRIGHT_PHONE).matches ? FITS.uprightPhone : FITS.usually;
  const isTeam = FORMATS[mode].scoring === 'team' && scorers.length > 1;
  // A phone has no space for both.
  const progress = par ? parText.inPlay({ par, met: sum(shown) >= par }) : label;
  return (
    <Strip class={s.hud}>
      <ol
        class={classes(s.scorers, scorers.length > fits.players && s.many)}
        style={{ '--columns': Math.ceil(scorers.length / 2) }}
        data-testid="scorers"
      >
        {scorers.map(({ name, bot, out, note, handicap }, seat) => (
          <li
            key={seat}
            style={seatTint(seat)}
            data-out={out}
            data-waiting={hud !== undefined && !seats.includes(seat)}
          >
            <span class={s.who}>
              <SeatNumber seat={seat} />
              <Name name={name} bot={bot} />
              {note && <Remark>{note}</Remark>}
            </span>
            <span class={s.score} data-testid="score">
              {formatNumber(shown[seat])}
              <HelpMark amount={handicap} />
              {Array.isArray(lives) && (
                <Lives card={card} count={lives[seat] ?? 0} colour={colourOfSeat(seat)} most={fits.lives} />
              )}
            </span>
            <Upgrades taken={hud?.upgrades[seats.indexOf(seat)]} />
          </li>
        ))}
        {rival && <RivalScore rival={rival} second={second} own={scores[0] ?? 0} />}
      </ol>
      <div class={s.progress}>
        <span>{turnLeft !== undefined ? joined(progress, t.hud.turnLeft({ seconds: turnLeft })) : progress}</span>
        <span class={s.score}>
          {isTeam && (
            <span class={s.team} data-testid="team">
              {t.hud.team({ score: sum(shown) })}
            </span>
          )}
          {typeof lives === 'number' && (
            <Lives card={card} count={lives} colour={isTeam ? 'white' : colourOfSeat(seats[0])} />
          )}
        </span>
      </div>
    </Strip>
  );
}
