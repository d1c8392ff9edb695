import type { JSX } from 'preact';
import t from '#text/field';
import { directionsOf } from '../controls/key-names.ts';
import type { Card } from '../kit/view.ts';
import { classes } from '../ui/classes.ts';
import { seatTint } from '../ui/tint.ts';
import s from './TouchPad.module.css';
import { oneThumb, TURNS } from './touch.ts';

const Arrows = ({ scheme }: { scheme: Card['touch'] }): JSX.Element => (
  <div class={s.arrows} data-part="arrows">
    {directionsOf(scheme).map((way) => (
      <i key={way} data-part={way} style={{ gridArea: way, rotate: `${TURNS[way]}deg` }} />
    ))}
  </div>
);

interface Props {
  card: Card;
  /** Where there are two pads: whose this is, and whether it is the one at the far end. */
  seat?: number;
  far?: boolean;
}

/**
 * Shows where the thumbs go: upright in one zone, and sideways in one for each. The play area itself takes the touches,
 * and finds what is under them by `data-part`.
 */
export function TouchPad({ card: { touch: scheme, sprints }, seat, far }: Props): JSX.Element {
  const side = oneThumb();
  return (
    <div
      class={classes(s.pad, far ? s.far : s.near)}
      style={seat === undefined ? undefined : seatTint(seat)}
      data-scheme={scheme}
      data-thumb={side}
      data-sprints={sprints}
      data-testid={far ? 'pad-far' : 'pad-near'}
      aria-hidden="true"
    >
      {scheme === 'buttons' ? (
        <>
          <div class={s.rocker} data-part="rocker">
            <Arrows scheme={scheme} />
          </div>
          {!side && (
            <div class={s.trigger} data-part="trigger">
              {t.pad.fire()}
            </div>
          )}
        </>
      ) : (
        <>
          <div class={s.zone} data-part="zone">
            <Arrows scheme={scheme} />
            <span class={s.upright}>{t.pad[scheme][sprints ? 'left' : 'both']()}</span>
            <span class={s.sideways}>{t.pad[scheme][side && scheme === 'drag' ? 'both' : 'left']()}</span>
          </div>
          {sprints ? (
            <div class={s.trigger} data-part="trigger">
              {t.pad.sprint()}
            </div>
          ) : (
            !side && (
              <div class={classes(s.zone, s.sideways)} data-part={scheme === 'swipe' ? 'zone' : 'trigger'}>
                {scheme === 'swipe' && <Arrows scheme={scheme} />}
                {t.pad[scheme].right()}
              </div>
            )
          )}
        </>
      )}
    </div>
  );
}
