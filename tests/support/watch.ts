// Shows a whole replay to a view as the pages do: every event, frames along the way, and the results.

import assert from 'node:assert/strict';
import { LocalFeed } from '../../client/feeds/local.ts';
import { cardOf } from '../../client/games/index.ts';
import { sizeOnScreen } from '../../client/kit/orientation.ts';
import type { View } from '../../client/kit/view.ts';
import { seconds, TICK_MS } from '../../shared/core/units.ts';
import type { Replay } from '../../shared/replay/file.ts';
import { Playback } from '../../shared/replay/playback.ts';
import { assertTranslated, checkWords, inPseudoLanguage } from './field-words.ts';
import { painterFor } from './screen.ts';

/** Drawing costs far more than a tick. Events are handed over this often, as after a slow frame. */
const FRAME_TICKS = 13;
/** Between changes of stage, outcome, lives and holds, a frame is drawn only this often. */
const DRAWN_EVERY = seconds(4);

const phaseOf = ({ stage, outcome, lives, hold, countdown, players }) =>
  `${stage} ${outcome} ${lives} ${hold >> 4} ${countdown > 0} ${players.map(({ gone }) => gone)}`;

/** Reading a fact that the event does not have is an error. */
const strictly = (event) => ({
  ...event,
  facts: new Proxy(event.facts, {
    get: (facts, name) => facts[name] ?? assert.fail(`a ${event.kind} event has no ${String(name)}`),
  }),
});

function checkSummary(view: View, world, params) {
  assertTranslated(view.status(world, params).label);
  const intensity = view.intensity?.(world, params) ?? 0;
  assert.ok(intensity >= 0 && intensity <= 1, `the intensity is ${intensity}`);
}

function checkResults(view: View, world, params) {
  assertTranslated(view.decider?.(world, params)?.label ?? '');
  for (const { title, goal } of view.achievements ?? []) assertTranslated(title() + goal());
  for (const player of world.players.keys()) {
    for (const { label, value } of view.stats?.(world, player, params) ?? []) assertTranslated(label + value);
    for (const medal of view.achievements ?? []) medal.isEarned({ world, player, finishedOn: 'normal' });
  }
}

function checkQuad({ cell, x, y, width, height, radians }) {
  if (!cell || !Number.isFinite(x + y + width + height + radians)) assert.fail('something is drawn nowhere');
}

function show(view: View, { game, setup, log }: Replay) {
  const playback = new Playback(game, setup, log);
  const { match } = playback;
  const feed = new LocalFeed(match, (listener) => playback.step(listener));
  const playSound = (_sound, { pitch, volume, pan }) => assert.ok(Number.isFinite(pitch + volume + pan));
  const painter = painterFor(view, { playSound, vibrate() {} });
  const float = painter.effects.float.bind(painter.effects);
  // Most labels fade between the frames that are drawn.
  painter.effects.float = (text, ...rest) => {
    assertTranslated(text);
    float(text, ...rest);
  };
  const players = [...match.world.players.keys()];
  /** Frames take turns to be a spectator's, a shared screen's and each player's. */
  const viewers = [{ me: -1 }, { me: -1, local: players }, ...players.map((me) => ({ me }))];
  const kinds = new Set<string>();
  const turns = cardOf(game.id)?.turnsUpright === true;
  let [drawnAt, drawnPhase] = [0, ''];
  for (let count = 0; !playback.ended; count++) {
    const now = count * FRAME_TICKS * TICK_MS;
    const plain = feed.frame(now);
    const frame = { ...plain, ...viewers[count % viewers.length], events: plain.events.map(strictly) };
    for (const { kind } of frame.events) kinds.add(kind);
    const phase = phaseOf(frame.world);
    if (phase === drawnPhase && match.tick < drawnAt + DRAWN_EVERY && !playback.ended) {
      painter.react(frame, now);
      continue;
    }
    [drawnAt, drawnPhase] = [match.tick, phase];
    painter.turned = turns && !painter.turned;
    painter.paint({ ...frame, ghost: match.format.singlePlayer ? plain : undefined }, now, FRAME_TICKS * TICK_MS);
    painter.list.forEachQuad(checkQuad);
    checkWords(painter, { ...frame.config, field: sizeOnScreen(frame.config.field, painter) });
    checkSummary(view, frame.world, frame);
  }
  for (const world of match.worlds) checkResults(view, world, match.simulation);
  return { playback, kinds };
}

/**
 * Returns the match at its end, and the kinds of event that it had. It throws whatever the view does, and on any word
 * that bypasses the catalogue or leaves the field.
 */
export const watch = (view: View, replay: Replay) => inPseudoLanguage(() => show(view, replay));
