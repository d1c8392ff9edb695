import type { JSX } from 'preact';
import match from '#text/match';
import t from '#text/room';
import type { RoomProps } from '../../context/room.ts';
import { EndCupButton } from '../../features/cup/EndCup.tsx';
import { RoomRules } from '../../features/game-picker/SetUp.tsx';
import { PauseReason } from '../../features/match/Pause.tsx';
import { controlsHelp } from '../../field/touch.ts';
import { costOfGivingUp, giveUp, maySkip, pauseCommand, pauseOf } from '../../model/room/pause.ts';
import { mayChoose } from '../../model/room/steps.ts';
import { navigate } from '../../net/router.ts';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { CloseButton, Dialog } from '../../ui/Dialog.tsx';
import { SettingsButton } from '../../ui/settings/SettingsButton.tsx';
import { toggleFullScreen } from '../../ui/tab.ts';
import s from './Menu.module.css';
import { switchPage } from './switch-page.ts';

interface Props extends RoomProps {
  onClose(): void;
  onPeople(): void;
}

function Choices({ room, onClose, onPeople }: Props): JSX.Element {
  const { client, info, seat, device, isPlaying, send } = room;
  const [may, command] = [mayChoose(room), pauseCommand(room)];
  const inCup = info.cup.stage === 'match';
  const shared = room.players.length > 1;
  // Only a crowd's match can be joined again.
  const dropOut = room.format.crowd && !inCup ? t.dropOut({ shared }) : undefined;
  const choice = (label: string, action: () => void): JSX.Element => (
    <CloseButton onClick={action}>{label}</CloseButton>
  );
  function stand(): void {
    room.take({ commands: giveUp(room) });
    onClose();
  }
  function leave(): void {
    client.end(true);
    navigate('./');
  }
  return (
    <div class={s.choices}>
      {command && choice(match.pause[command](), () => send(command))}
      {maySkip(room) && choice(t.menu.skip(), () => send('skip'))}
      {isPlaying && (
        <ConfirmButton
          confirm={t.giveUp.confirm()}
          warning={dropOut ?? t.giveUp.warning({ cost: costOfGivingUp(room), shared })}
          onConfirm={stand}
          label={t.giveUp.button()}
        />
      )}
      {!isPlaying && seat >= 0 && choice(t.menu.stand(), stand)}
      {inCup && may.endCup && <EndCupButton room={room} onEnded={onClose} />}
      {may.usePad && choice(t.usePad(), () => switchPage(room, 'pad'))}
      {device === 'pad' && choice(t.menu.showField(), () => switchPage(room, 'field'))}
      {device === 'pad' && document.fullscreenEnabled && choice(t.menu.fullScreen(), toggleFullScreen)}
      {choice(t.people(), onPeople)}
      <SettingsButton />
      {isPlaying ? (
        <ConfirmButton
          confirm={t.leave.confirm()}
          warning={dropOut ?? t.leave.warning({ shared })}
          onConfirm={leave}
          label={t.leave.button()}
        />
      ) : (
        choice(t.leave.button(), leave)
      )}
    </div>
  );
}

export function Menu(props: Props): JSX.Element {
  const { room, onClose } = props;
  const pause = pauseOf(room);
  return (
    <Dialog wide title={t.menu.title()} onClose={onClose}>
      {pause ? <PauseReason pause={pause} /> : room.isUp && <p>{t.menu.goesOn()}</p>}
      <Choices {...props} />
      {room.isHost && <RoomRules room={room} />}
      {room.device !== 'pad' && <p>{controlsHelp(room.card, t.menu.shortcuts())}</p>}
    </Dialog>
  );
}
