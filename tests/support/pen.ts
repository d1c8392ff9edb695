import { FIELD_1 } from '../../shared/match/ruleset.ts';

/** A pen that makes only the calls that it is given, and draws a cached layer afresh every time. */
export function stubPen(calls) {
  const pen = { field: FIELD_1, clock: 0, reducedMotion: false, sprite() {}, rect() {}, text() {}, ...calls };
  return Object.assign(pen, { screen: pen, cached: (_name, _inputs, draw) => draw(pen) });
}
