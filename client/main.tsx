import '@fontsource/press-start-2p/latin-400.css';
import './shell/styles/base.css';
import './shell/styles/controls.css';
import './shell/styles/pages.css';
import './shell/styles/field.css';
import './shell/styles/sheet.css';
import './shell/styles/side.css';
import './shell/styles/people.css';
import './shell/styles/room.css';
import './shell/styles/play.css';
import './shell/styles/touch.css';
import './shell/styles/hints.css';
import { render } from 'preact';
import { reloadOnce } from './net/site.ts';
import { App } from './shell/App.tsx';
import { startNavigation } from './shell/navigation/navigation.ts';
import { allowTranslation } from './shell/translation.tsx';

// After an upgrade, the parts that this page has not loaded yet no longer exist.
addEventListener('vite:preloadError', () => navigator.onLine && reloadOnce('missing part'));

const root = document.getElementById('app') as HTMLElement;
allowTranslation(root);
startNavigation();
render(<App />, root);
