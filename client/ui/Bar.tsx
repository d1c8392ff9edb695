import type { ComponentChildren, JSX } from 'preact';
import t from '#text/ui';
import { ARCADE_NAME } from '../net/site.ts';
import { muted } from '../storage/preferences.ts';
import s from './Bar.module.css';
import { IconButton } from './Button.tsx';
import { classes } from './classes.ts';
import { SettingsButton } from './settings/SettingsButton.tsx';
import { toggleFullScreen } from './tab.ts';

/** The product's own name, which is drawn in two colours. */
const [TWO, UP] = ['2', 'UP'];

function Logo(): JSX.Element {
  return (
    <a class={s.logo} href="./" aria-label={t.home({ arcade: ARCADE_NAME })} dir="auto" translate={false} data-logo>
      {ARCADE_NAME === TWO + UP ? (
        <>
          <b>{TWO}</b>
          {UP}
        </>
      ) : (
        <span>{ARCADE_NAME}</span>
      )}
    </a>
  );
}

export function toggleSound(): void {
  muted.value = !muted.value;
}

interface Props {
  class?: string;
  children?: ComponentChildren;
  /** Buttons, after those that every page has. */
  tools?: ComponentChildren;
}

/** The strip along the top of every page. */
export function Bar({ class: name, children, tools }: Props): JSX.Element {
  return (
    <header class={classes(s.bar, name)}>
      <Logo />
      <div class={s.middle}>{children}</div>
      <IconButton
        icon={muted.value ? 'muted' : 'sound'}
        label={muted.value ? t.unmute() : t.mute()}
        onClick={toggleSound}
        data-mute
      />
      {document.fullscreenEnabled && (
        <IconButton icon="fullScreen" label={t.fullScreen()} onClick={toggleFullScreen} data-full-screen />
      )}
      {tools}
    </header>
  );
}

export function SiteBar(): JSX.Element {
  return (
    <Bar class={s.ofSite} tools={<SettingsButton asIcon />}>
      <nav class={s.site} aria-label={t.site.label()}>
        <a href="scores">{t.site.scores()}</a>
        <a href="record">{t.site.record()}</a>
        <a href="tv">{t.site.tv()}</a>
      </nav>
    </Bar>
  );
}
