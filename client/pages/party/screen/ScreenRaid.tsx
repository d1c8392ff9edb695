import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import t from '#text/raid';
import { formatNumber } from '../../../../shared/text/locale.ts';
import type { PartyProps } from '../../../context/party.ts';
import { Glass } from '../../../field/Cabinet.tsx';
import { Field } from '../../../field/Field.tsx';
import { loadRaidScene } from '../../../games/invaders/raid/card.ts';
import { clockOf } from '../../../model/party/clock.ts';
import { raidCallOf } from '../../../model/party/raid.ts';
import { Confetti } from '../../../ui/Confetti.tsx';
import { useLatest } from '../../../ui/listeners.ts';
import { useLoaded } from '../../../ui/loading.ts';
import { Flights } from '../Deliveries.tsx';
import { TopGuests } from '../Leaders.tsx';
import { RaidHealth } from '../RaidHealth.tsx';
import { Column, Columns, Prompt } from './Columns.tsx';
import s from './ScreenRaid.module.css';

function Call({ party }: PartyProps): JSX.Element | null {
  const call = raidCallOf(party);
  const { count = 0 } = clockOf(party) ?? {};
  if (party.info.hold || !(call || count > 0)) return null;
  return (
    <p class={s.call} data-kind={call?.kind} data-testid="call">
      <strong key={call?.kind ?? count}>{call ? t.call[call.kind]() : formatNumber(count)}</strong>
      {call ? call.kind === 'escaped' && t.reached(call) : t.goal()}
    </p>
  );
}

export function ScreenRaid({ party }: PartyProps): JSX.Element {
  const { info, card } = party;
  const raid = useLatest(info.raid);
  const { value: loaded } = useLoaded(loadRaidScene, []);
  const scene = useMemo(() => {
    const made = loaded?.raidScene(() => raid.current);
    return made && { feed: made.feed, card: { ...card, view: async () => made.view } };
  }, [loaded]);
  return (
    <Columns class={s.raid}>
      <div class={s.battle}>
        <RaidHealth party={party} />
        <Glass field={loaded?.SCENE}>
          {scene && <Field {...scene} paused={info.hold !== ''} />}
          <Call party={party} />
        </Glass>
        <Flights party={party} />
      </div>
      <Column class={s.crew}>
        <TopGuests party={party} />
        {info.raid.down > 0 && <Prompt>{t.down({ count: info.raid.down })}</Prompt>}
      </Column>
      {info.raid.outcome === 'won' && <Confetti />}
    </Columns>
  );
}
