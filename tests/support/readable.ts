// Whether a big screen can be read from the sofa.
import { expect } from 'vitest';

export const HD = { width: 1280, height: 720 };
const FULL_HD = { width: 1920, height: 1080 };
const LEAST_SHARE = 0.03;

/** In the page: each visible text that is too small, cut off or off screen, and whatever scrolls. */
function textProblems(leastShare) {
  for (const animation of document.getAnimations()) {
    if (animation.effect.getTiming().iterations !== Infinity) animation.finish();
  }
  const isForScreenReaders = (element) =>
    element !== null &&
    (getComputedStyle(element).clipPath === 'inset(50%)' || isForScreenReaders(element.parentElement));
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const problems = [];
  let texts = 0;
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const [parent, text] = [node.parentElement, node.textContent.trim()];
    const range = document.createRange();
    range.selectNode(node);
    const box = range.getBoundingClientRect();
    const style = getComputedStyle(parent);
    if (!text || box.width === 0 || style.visibility !== 'visible' || isForScreenReaders(parent)) continue;
    texts++;
    const size = Number.parseFloat(style.fontSize);
    if (size < innerHeight * leastShare) problems.push(`small (${size}px): ${text}`);
    const frames = [{ left: 0, top: 0, right: innerWidth, bottom: innerHeight }];
    for (let around = parent; around !== scope.parentElement; around = around.parentElement) {
      const { overflowY, display } = getComputedStyle(around);
      if (overflowY !== 'visible' && display !== 'inline') frames.push(around.getBoundingClientRect());
      if (/auto|scroll/.test(overflowY) && around.scrollHeight > around.clientHeight + 1) {
        problems.push(`scrolls: ${around.localName}.${around.className}`);
      }
    }
    // A line's box is taller than its letters.
    const [x, y] = [size / 12, size / 4];
    const isCut = frames.some(
      ({ left, top, right, bottom }) =>
        box.left < left - x || box.right > right + x || box.top < top - y || box.bottom > bottom + y,
    );
    if (isCut) problems.push(`cut off: ${text}`);
  }
  if (document.documentElement.scrollHeight > innerHeight) problems.push('scrolls: the page');
  return texts > 0 ? [...new Set(problems)] : ['no text'];
}

/** At 720p and at 1080p, no text is under 3% of the height, and all of it is in sight. The page is left at 720p. */
export async function expectReadable(page) {
  for (const size of [FULL_HD, HD]) {
    await page.setViewportSize(size);
    await expect.poll(() => page.evaluate(textProblems, LEAST_SHARE), { message: `at ${size.height}p` }).toEqual([]);
  }
}
