import type { JSX } from 'preact';
import t from '#text/party';
import type { PartyInfo } from '../../../shared/protocol/party-state.ts';
import { Leaders } from '../../ui/Leaders.tsx';
import { Pixels } from '../../ui/Pixels.tsx';
import { seatTint } from '../../ui/tint.ts';
import s from './Finalists.module.css';

const MEGAPHONE = `
  .......kk....
  .....kkwk..y.
  .kkkkwwwk.y..
  krrkwwwwk....
  krrkwwwwk.yyy
  krrkwwwwk....
  .kkkkwwwk.y..
  ..krkkkwk..y.
  ..kkk..kk....`;

export const Megaphone = (): JSX.Element => <Pixels art={MEGAPHONE} class={s.megaphone} />;

interface Props {
  info: PartyInfo;
  /** By seat, where the match is on screen. */
  scores?: readonly number[];
  /** Shown beside a finalist who has not yet come. */
  call?: string;
}

/** The finalists in their seats' colours, with their backers and cheers. */
export function Finalists({ info, scores, call = t.final.onTheWay() }: Props): JSX.Element {
  const { finalists, finalPhase, guests } = info;
  const most = Math.max(1, ...finalists.map(({ backers }) => backers));
  const rows = finalists.map(({ guestId: id, name, bot, there, backers, cheers }, seat) => {
    const support = cheers > 0 ? t.final.cheers({ count: cheers }) : t.final.backers({ count: backers });
    const note = finalPhase === 'calling' && !there ? call : guests > finalists.length && support;
    return {
      ...{ id, name, bot, tint: seatTint(seat), place: seat + 1, share: backers / most, value: scores?.[seat] },
      notes: <small class={s.note}>{note}</small>,
    };
  });
  return <Leaders rows={rows} label={t.final.finalists()} />;
}
