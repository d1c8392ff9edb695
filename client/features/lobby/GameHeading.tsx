import type { JSX } from 'preact';
import t from '#text/lobby';
import type { RoomContext, RoomProps } from '../../context/room.ts';
import { Headline } from '../../ui/Layout.tsx';
import { Pixels } from '../../ui/Pixels.tsx';
import { tint } from '../../ui/tint.ts';
import { aboutMode, choiceTitle, showsSetting } from '../../ui/titles.ts';
import s from './GameHeading.module.css';

/** One sentence on the next match. */
export const aboutMatch = ({ info, card }: RoomContext): string =>
  info.daily ? t.aboutDaily() : aboutMode(card, info.mode, info.match.rules);

/** The next match's settings, a word or two each. */
export const settingsInBrief = ({ info }: RoomContext): string[] => [
  ...info.settings
    .filter(({ name }) => showsSetting(info.game, info.mode, name))
    .map(({ name, value }) => choiceTitle(info.game, name, value)),
  ...(info.seeded ? [t.chosenSeed()] : []),
];

/** What is about to be played. */
export function GameHeading({ room }: RoomProps): JSX.Element {
  const { card } = room;
  return (
    <>
      <Headline class={s.title} style={tint(card.colour)}>
        <Pixels art={card.emblem} colour={card.colour} />
        {card.text.title()}
      </Headline>
      <p>{aboutMatch(room)}</p>
      <p class={s.chips}>
        <strong>{room.modeTitle}</strong>
        {settingsInBrief(room).map((chip) => (
          <span key={chip}>{chip}</span>
        ))}
      </p>
    </>
  );
}
