import type { JSX } from 'preact';
import t from '#text/match';
import room from '#text/room';
import type { RoomProps } from '../../context/room.ts';
import { HIDDEN_BY_THUMBS } from '../../field/PlayLayout.tsx';
import { classes } from '../../ui/classes.ts';
import { Icon } from '../../ui/Pixels.tsx';
import { joined } from '../../ui/titles.ts';
import s from './MatchHeading.module.css';

/** For the top bar: what is being played, how many watch, and whether the seats are locked. A narrow bar has fewer words. */
export function MatchHeading({ room: { card, modeTitle, info } }: RoomProps): JSX.Element {
  return (
    <>
      <h1>
        {card.text.title()}
        <span class={s.detail}>{joined('', modeTitle)}</span>
      </h1>
      {info.spectators > 0 && (
        <span class={classes(s.sign, s.audience, HIDDEN_BY_THUMBS)} data-testid="audience">
          <Icon name="eye" colour="grey" />
          {t.watching({ count: info.spectators, more: (words) => <span class={s.detail}>{words}</span> })}
        </span>
      )}
      {info.locked && (
        <span class={classes(s.sign, HIDDEN_BY_THUMBS)} data-tone="accent" role="img" aria-label={room.seatsLocked()}>
          <Icon name="lock" />
          <span class={s.words}>{room.seatsLocked()}</span>
        </span>
      )}
    </>
  );
}
