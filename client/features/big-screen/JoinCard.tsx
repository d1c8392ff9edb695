import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import t from '#text/screen';
import { isLocalOnly, shareLink } from '../../net/site.ts';
import { AddressChooser } from '../../ui/AddressChooser.tsx';
import { Stack } from '../../ui/Layout.tsx';
import { Qr } from '../../ui/Qr.tsx';
import s from './JoinCard.module.css';

/** A card lower than this many ems has smaller words, and in a `FLAT` one they go beside the QR code. */
const LOW = 17;
const FLAT = 11;

/** The way in from a phone, to a room or else to the front page. It takes whatever space is left. */
export function JoinCard({ code, locked }: { code?: string; locked?: boolean }): JSX.Element {
  const link = shareLink(code ? `r/${code}` : '');
  const card = useRef<HTMLElement>(null);
  const [ems, setEms] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ target, contentRect }]) => {
      const em = Number.parseFloat(getComputedStyle(target).fontSize);
      setEms({ width: contentRect.width / em, height: contentRect.height / em });
    });
    if (card.current) observer.observe(card.current);
    return () => observer.disconnect();
  }, []);
  const isLow = ems.height < LOW;
  return (
    <section ref={card} class={s.card} style={{ '--width': `${ems.width}rem` }}>
      <div class={s.inside} data-low={isLow} data-beside-words={ems.height < FLAT}>
        <Qr link={link} />
        <Stack class={s.words}>
          <h2>{locked ? t.join.locked() : t.join.scan()}</h2>
          <bdi translate={false}>{shareLink('').replace(/^https?:\/\/|\/$/g, '')}</bdi>
          {code && (
            <p class={s.code} translate={false}>
              {code}
            </p>
          )}
          {!isLow && isLocalOnly(link) && <p data-tone="bad">{t.join.localOnly()}</p>}
          {!isLow && <AddressChooser />}
        </Stack>
      </div>
    </section>
  );
}
