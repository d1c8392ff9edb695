import './ui/base.css';
import './ui/shared.module.css';
import { render } from 'preact';
import { loadLanguage } from './net/language.ts';
import { reloadOnce } from './net/site.ts';
import { App } from './pages/App.tsx';
import { startNavigation } from './ui/navigation/navigation.ts';
import { followHeight } from './ui/size.ts';
import { allowTranslation } from './ui/translation.tsx';

// After an upgrade, the parts that this page has not loaded yet no longer exist.
addEventListener('vite:preloadError', () => navigator.onLine && reloadOnce('missing part'));

function start(): void {
  const root = document.getElementById('app') as HTMLElement;
  allowTranslation(root);
  followHeight();
  startNavigation();
  render(<App />, root);
}

// Chrome 110 and Safari 16 added the last of what the polyfills supply, so no later browser fetches them.
const polyfills = 'toSorted' in Array.prototype ? undefined : import('./polyfills.ts');
void Promise.all([loadLanguage(), polyfills]).then(start);
