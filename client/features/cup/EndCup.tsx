import type { JSX } from 'preact';
import t from '#text/cup';
import type { RoomProps } from '../../context/room.ts';
import type { ButtonKind } from '../../ui/Button.tsx';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';

interface Props extends RoomProps {
  kind?: ButtonKind;
  onEnded?(): void;
}

export function EndCupButton({ room: { info, send }, kind, onEnded }: Props): JSX.Element {
  const { stage, played } = info.cup;
  function end(): void {
    send('endCup');
    onEnded?.();
  }
  return (
    <ConfirmButton
      kind={kind}
      confirm={t.end.confirm()}
      warning={t.end.warning({ stage, played })}
      onConfirm={end}
      label={t.end.button()}
    />
  );
}
