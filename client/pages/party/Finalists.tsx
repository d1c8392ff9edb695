import type { JSX } from 'preact';
import type { PartyInfo } from '../../../shared/protocol/party-state.ts';
import { counted } from '../../ui/format.ts';
import { Name } from '../../ui/Name.tsx';
import { Pixels } from '../../ui/Pixels.tsx';
import { seatTint } from '../../ui/tint.ts';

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

export const Megaphone = (): JSX.Element => <Pixels art={MEGAPHONE} class="megaphone" />;

interface Props {
  info: PartyInfo;
  /** By seat, where the match is on screen. */
  scores?: readonly number[];
  /** Shown beside a finalist who has not yet come. */
  call?: string;
}

/** The finalists in their seats' colours, with their backers. Each cheer makes a row jump. */
export function Finalists({
  info: { finalists, finalPhase, guests },
  scores,
  call = 'On the way…',
}: Props): JSX.Element {
  const most = Math.max(1, ...finalists.map(({ backers }) => backers));
  return (
    <ol class="finalists" aria-label="Finalists">
      {finalists.map(({ guestId, name, bot, there, backers, cheers }, seat) => (
        <li key={guestId} style={{ ...seatTint(seat), '--share': backers / most }} data-favourite={backers === most}>
          <b>{seat + 1}</b>
          <Name name={name} bot={bot} />
          <span class="backers">
            {finalPhase === 'calling' && !there ? call : guests > finalists.length && counted(backers, 'backer')}
          </span>
          {cheers > 0 && (
            <span class="cheers" key={cheers}>
              <Megaphone /> {cheers} <span class="unseen">cheers</span>
            </span>
          )}
          {scores && (
            <span class="value" key={`score ${scores[seat]}`}>
              {scores[seat] ?? 0}
            </span>
          )}
        </li>
      ))}
    </ol>
  );
}
