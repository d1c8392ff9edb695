// Renders client/public/icon.svg as the PNG icons that the web manifest names.
import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { findProgram } from './programs.ts';

const browser = await chromium.launch({ executablePath: findProgram('chromium') });
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: 0">${readFileSync('client/public/icon.svg', 'utf8')}`);
  await page.screenshot({ path: `client/public/icon-${size}.png` });
}
await browser.close();
