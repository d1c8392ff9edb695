import type { JSX } from 'preact';
import type { PartyInfo } from '../../../shared/protocol/party-state.ts';
import { counted, seatTint } from '../format.ts';
import { Name } from './parts.tsx';

/** The finalists in their seats' colours, with their backers. Each cheer makes a row jump. */
export function Finalists({ info: { finalists, finalPhase } }: { info: PartyInfo }): JSX.Element {
  const most = Math.max(1, ...finalists.map(({ backers }) => backers));
  return (
    <ol class="finalists" aria-label="Finalists">
      {finalists.map(({ guestId, name, there, backers, cheers }, seat) => (
        <li key={guestId} style={{ ...seatTint(seat), '--share': backers / most }} data-favourite={backers === most}>
          <b>{seat + 1}</b>
          <Name name={name} />
          <span class="backers">
            {finalPhase === 'calling' && !there ? 'Look at your phone!' : counted(backers, 'backer')}
          </span>
          {cheers > 0 && (
            <span class="cheers" key={cheers}>
              📣 {cheers}
            </span>
          )}
        </li>
      ))}
    </ol>
  );
}
