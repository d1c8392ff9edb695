import type { JSX } from 'preact';
import t from '#text/screen';
import { useBigScreen } from '../../features/big-screen/big-screen.ts';
import { JoinCard } from '../../features/big-screen/JoinCard.tsx';
import { ScreenLayout } from '../../features/big-screen/ScreenLayout.tsx';
import { SoundNotice } from '../../features/big-screen/SoundNotice.tsx';
import { InstantReplay } from '../../features/highlights/InstantReplay.tsx';
import { RoomLink, useLiveRooms } from '../../features/live/LiveRooms.tsx';
import { Featured } from '../../features/match/Featured.tsx';
import { openOnScreen } from '../../net/open.ts';
import type { PageProps } from '../../net/router.ts';
import { lacksPassword } from '../../net/site.ts';
import { Button } from '../../ui/Button.tsx';
import { PasswordButton } from '../../ui/PasswordPrompt.tsx';
import shared from '../../ui/shared.module.css';
import { Highlights } from './Highlights.tsx';
import s from './Tv.module.css';

const ROOMS_SHOWN = 2;
/** The list gives way to the scores of a match with more players than this. */
const PLAYERS_BESIDE_LIST = 2;

/** The best match on now, or the room whose watch code is `id`, and one click to a room on this screen. */
export function Tv({ id }: PageProps): JSX.Element {
  const rooms = useLiveRooms();
  const isCrowded = rooms?.some(({ players }) => players.length > PLAYERS_BESIDE_LIST);
  const listed = rooms?.slice(0, isCrowded ? 1 : ROOMS_SHOWN) ?? [];
  useBigScreen();
  const side = (
    <>
      <Button kind="primary" class={s.open} data-default-focus onClick={openOnScreen}>
        {t.tv.playHere()}
      </Button>
      {lacksPassword() && <PasswordButton />}
      <JoinCard />
      {listed.length > 0 && (
        <nav class={shared.stack} aria-label={t.tv.onNow()}>
          {listed.map((room) => (
            <RoomLink key={room.code} room={room} onScreen />
          ))}
        </nav>
      )}
      <SoundNotice />
    </>
  );
  return (
    <ScreenLayout title={t.tv.title()} side={side}>
      {rooms && (
        <Featured
          rooms={rooms}
          chosen={id}
          beside
          between={(bots) => <Highlights>{bots}</Highlights>}
          overField={(room) => <InstantReplay room={room} />}
        />
      )}
    </ScreenLayout>
  );
}
