// A room's page, a pad and a big screen all show these between matches.

import type { ComponentChildren, JSX } from 'preact';
import type { RoomProps } from '../../context/room.ts';
import { EndCupButton } from '../../features/cup/EndCup.tsx';
import { StartCupButton } from '../../features/cup/StartCup.tsx';
import { NextDaily } from '../../features/lobby/NextDaily.tsx';
import { EvenItUpButton } from '../../features/lobby/Seats.tsx';
import { Steps } from '../../features/lobby/Steps.tsx';
import { mayChoose, nextStep } from '../../model/room/steps.ts';
import { useRevealed } from '../../ui/Podium.tsx';

interface Props extends RoomProps {
  class?: string;
  children?: ComponentChildren;
}

/** The buttons that lead to the next match. Children are further ones. A podium has none until it shows its winner. */
export function NextMatchButtons({ room, class: name, children }: Props): JSX.Element | null {
  const { stage } = room.info.cup;
  const may = mayChoose(room);
  const revealed = useRevealed(stage === 'podium');
  if (stage === 'podium' && !revealed) return null;
  return (
    <Steps room={room} class={name}>
      {nextStep(room)?.kind === 'playAgain' && <NextDaily room={room} />}
      {stage && may.evenItUp && <EvenItUpButton room={room} />}
      {stage === 'standings' && may.endCup && <EndCupButton room={room} kind="small" />}
      {stage && may.startCup && <StartCupButton room={room} />}
      {children}
    </Steps>
  );
}
