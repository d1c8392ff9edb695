import type { ComponentChildren, JSX } from 'preact';
import { ARCADE_NAME } from '../net/site.ts';
import { muted } from '../storage/preferences.ts';
import { ICONS } from './icons.ts';
import { Pixels } from './Pixels.tsx';

export function toggleFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen?.();
  change?.catch(() => {});
}

export function IconButton({
  icon,
  label,
  onClick,
}: {
  icon: keyof typeof ICONS;
  label: string;
  onClick(): void;
}): JSX.Element {
  return (
    <button type="button" class={`icon ${icon}`} aria-label={label} title={label} onClick={onClick}>
      <Pixels art={ICONS[icon]} />
    </button>
  );
}

function Logo(): JSX.Element {
  return (
    <a class="logo" href="./" aria-label={`${ARCADE_NAME}, front page`} dir="auto" translate={false}>
      {ARCADE_NAME === '2UP' ? (
        <>
          <b>2</b>UP
        </>
      ) : (
        <span>{ARCADE_NAME}</span>
      )}
    </a>
  );
}

/** The strip along the top of every page. */
export function Bar({ children, tools }: { children?: ComponentChildren; tools?: ComponentChildren }): JSX.Element {
  const toggleSound = (): void => {
    muted.value = !muted.value;
  };
  return (
    <header class="bar">
      <Logo />
      <div class="bar-middle">{children}</div>
      <IconButton
        icon={muted.value ? 'muted' : 'sound'}
        label={muted.value ? 'Turn sound on (M)' : 'Mute (M)'}
        onClick={toggleSound}
      />
      {document.fullscreenEnabled && (
        <IconButton icon="fullScreen" label="Full screen (F)" onClick={toggleFullScreen} />
      )}
      {tools}
    </header>
  );
}

export function SiteBar(): JSX.Element {
  return (
    <Bar>
      <nav aria-label="Site">
        <a href="scores">Scores</a>
        <a href="record">Record</a>
        <a href="tv">TV</a>
      </nav>
    </Bar>
  );
}
