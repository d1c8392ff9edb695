import s from './tap-shield.module.css';

const AT_LEAST_MS = 1000;
/** The shield stays until the taps have stopped for this long. */
const QUIET_MS = 500;
const AT_MOST_MS = 5000;

/** Covers the page for a moment, so that a thumb that is still firing presses nothing that takes the pad's place. */
export function raiseTapShield(): void {
  const shield = Object.assign(document.createElement('div'), { className: s.shield });
  shield.dataset.testid = 'tap-shield';
  const raisedAt = performance.now();
  let timer = setTimeout(() => shield.remove(), AT_LEAST_MS);
  shield.onpointerdown = shield.onpointerup = () => {
    const age = performance.now() - raisedAt;
    if (age > AT_MOST_MS) return;
    clearTimeout(timer);
    timer = setTimeout(() => shield.remove(), Math.max(QUIET_MS, AT_LEAST_MS - age));
  };
  document.body.append(shield);
}
