// `npm run check:text [TAG]` lists what is missing or wrong in the translations.
import { problemsIn } from './text/check.js';
import { readEnglish, readTranslations } from './text/sources.js';

const [english, translations] = [readEnglish(), readTranslations()];
const asked = process.argv.slice(2);
const problems = (asked.length > 0 ? asked : Object.keys(translations)).flatMap((tag) =>
  translations[tag]
    ? [...problemsIn(tag, translations[tag], english)].map((problem) => `${tag}.json: ${problem}`)
    : `There is no shared/text/${tag}.json. Begin with one that holds {}.`,
);
console.log(problems.join('\n') || 'Every translation is complete.');
process.exitCode = Number(problems.length > 0);
