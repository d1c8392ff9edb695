// Which browsers are too old to play. One that is not recognised is given the benefit of the doubt.
import manifest from '../../package.json' with { type: 'json' };

const oldest = (name: string): number =>
  Number(manifest.browserslist.find((line) => line.startsWith(`${name} `))?.split(' ')[2]);

/** The first that matches decides. Every browser on an iPhone is its Safari, and Edge says which Chrome it is. */
const ENGINES: [version: RegExp, oldest: number][] = [
  [/(?:MSIE |Trident\/|Presto\/)(\d+)/, Infinity],
  [/(?:iPhone|CPU) OS (\d+)_/, oldest('ios_saf')],
  [/Firefox\/(\d+)/, oldest('firefox')],
  [/Chrome\/(\d+)/, oldest('chrome')],
  [/Version\/(\d+)[\d.]* (?:Mobile\S* )?Safari/, oldest('safari')],
];

const NAMES = ['Safari', 'Chrome', 'Edge', 'Firefox']; // not translated
export const OLDEST_BROWSERS = NAMES.map((name) => `${name} ${oldest(name.toLowerCase())}`);

export function isTooOld(userAgent = ''): boolean {
  const engine = ENGINES.find(([version]) => version.test(userAgent));
  return engine !== undefined && Number(engine[0].exec(userAgent)?.[1]) < engine[1];
}
