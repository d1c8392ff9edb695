import type { ComponentChildren, JSX } from 'preact';
import t from '#text/party';
import { say } from '../../../../shared/text/catalogue.ts';
import type { PartyProps } from '../../../context/party.ts';
import { WeakLine } from '../../../field/WeakLine.tsx';
import { progressOf } from '../../../model/party/party.ts';
import { Bar } from '../../../ui/Bar.tsx';
import { styled } from '../../../ui/classes.ts';
import { tint } from '../../../ui/tint.ts';
import { Clock, HoldNotice } from '../Clock.tsx';
import s from './GuestSheet.module.css';

export interface GuestProps extends PartyProps {
  tools: ComponentChildren;
}

/** A guest's page between games. Nothing on it is under a thumb that may still be tapping. */
export function GuestSheet({ party, tools, children }: GuestProps & { children: ComponentChildren }): JSX.Element {
  return (
    <div class={s.sheet} data-stage={party.info.stage} style={tint(party.card.colour)}>
      <Bar tools={tools}>
        <WeakLine line={party.client.line} brief />
        <Clock party={party} class={s.clock} />
      </Bar>
      <main class={s.parts}>
        <h1 class={s.title}>{say(t.stage, progressOf(party))}</h1>
        {children}
        <HoldNotice party={party} />
      </main>
    </div>
  );
}

/** What the page has to tell. */
export const News = styled('h2', s.news);

/** Lines that belong together. */
export const Group = styled('section', s.group);
