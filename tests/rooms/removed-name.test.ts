import { expect, it, onTestFinished, vi } from 'vitest';
import { languageFor, setArcadeLanguage } from '../../server/core/languages.ts';
import { followNames } from '../../server/results/saved-results.ts';

it("saves a removed person under the word of the arcade's language", () => {
  setArcadeLanguage(languageFor('de'));
  onTestFinished(() => setArcadeLanguage(languageFor('en')));
  const amend = vi.fn();
  followNames([{ name: 'Ann', savedName: 'Ann', removed: true }], () => [{ id: 'run', seat: 0 }], { amend });
  expect(amend).toHaveBeenCalledWith({ id: 'run', seat: 0, name: 'Entfernt' });
});
