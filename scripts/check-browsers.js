// Checks the built scripts and styles against `browserslist` in package.json. The bundler sees to syntax, and this to the rest.
import { readdirSync, readFileSync } from 'node:fs';
import doiuse from 'doiuse';
import { Linter } from 'eslint';
import compat from 'eslint-plugin-compat';
import postcss from 'postcss';

const ASSETS = 'dist/client/assets/';

/** Styles that a page works without. */
const HARMLESS_STYLES = [
  'css-focus-visible',
  'css-overscroll-behavior',
  'css-touch-action',
  'css3-cursors',
  'css3-cursors-grab',
];

/** What client/polyfills.ts supplies. */
const POLYFILLED = ['at', 'findLast', 'findLastIndex', 'toReversed', 'toSorted', 'toSpliced', 'with'].map(
  (name) => `Array.${name}`,
);
/** What we, Phaser and the SDK use only where it exists. */
const OPTIONAL = [
  'WebTransport',
  'document.exitFullscreen',
  'document.fullscreenElement',
  'document.fullscreenEnabled',
  'navigator.vibrate',
  'navigator.wakeLock',
  'screen.orientation',
];

const lintOptions = {
  ...compat.configs['flat/recommended'],
  settings: { polyfills: [...POLYFILLED, 'Object.hasOwn', ...OPTIONAL], lintAllEsApis: true },
};

async function faultsIn(name) {
  const text = readFileSync(ASSETS + name, 'utf8');
  if (name.endsWith('.js')) return new Linter().verify(text, lintOptions).map(({ message }) => message);
  // The tool's data does not have this one.
  const faults = text.includes('color-mix(') ? ['color-mix() is not supported by Safari 15 or Chrome 109'] : [];
  const onFeatureUsage = ({ featureData, message }) => featureData.missing && faults.push(message);
  await postcss(doiuse({ ignore: HARMLESS_STYLES, onFeatureUsage })).process(text, { from: undefined });
  return faults;
}

for (const name of readdirSync(ASSETS).filter((each) => /\.(js|css)$/.test(each))) {
  for (const fault of new Set(await faultsIn(name))) {
    console.error(`${name}: ${fault}`);
    process.exitCode = 1;
  }
}
