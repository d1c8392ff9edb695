import { expect, it } from 'vitest';
import { view } from '../../../client/games/shooter/view.ts';
import type { Effects } from '../../../client/kit/view.ts';
import { shooter } from '../../../shared/games/shooter/index.ts';
import type { Shooter } from '../../../shared/games/shooter/world.ts';
import { InputCollector } from '../../../shared/match/input-collector.ts';
import { Match } from '../../../shared/match/match.ts';
import type { Mode } from '../../../shared/match/setup.ts';
import type { GameEvent } from '../../../shared/match/stage.ts';
import { table } from '../../support/matches.ts';
import { stubPen } from '../../support/pen.ts';

/** Shows a whole match of bots to the view, and returns what it asked for. */
function show(mode: Mode, skin: string) {
  const { simulation, config, tuning } = table(shooter, mode, { settings: { skin } });
  const match = new Match(shooter, simulation.setup);
  const collector = new InputCollector(match);
  const asked = { sprites: new Set<string>(), texts: new Set<string>(), sounds: new Set<string>() };
  const nothing = () => {};
  const sprite = (name: string) => asked.sprites.add(name);
  const text = (words: string) => asked.texts.add(words);
  const pen = stubPen({ sprite, text });
  const effects: Effects = {
    ...{
      burst: nothing,
      ring: nothing,
      float: nothing,
      shake: nothing,
      flash: nothing,
      hitStop: nothing,
      vibrate: nothing,
    },
    sound: (name) => asked.sounds.add(name),
    animate: sprite,
  };
  while (!match.result) {
    const events: GameEvent[] = [];
    match.advance(
      collector.inputs(() => 2),
      (event) => events.push(event),
    );
    const world = match.world as Shooter;
    const at = () => undefined;
    const frame = {
      game: shooter,
      config,
      tuning,
      world,
      confirmed: world,
      time: world.tick - 0.5,
      me: 0,
      seats: world.players.map((_, seat) => seat),
      events,
      at,
    };
    for (const event of events) view.events[event.kind](event, effects, frame);
    if (match.tick % 20 === 0) for (const draw of [view.draw, view.drawFront]) draw(pen, frame);
  }
  return asked;
}

it.each(['coop', 'versus'] as const)('has every sprite and sound that a %s match asks for', (mode) => {
  const { sprites, sounds } = show(mode, 'pixels');
  expect(sprites).toContain('hive');
  expect(Object.keys(view.sprites)).toEqual(expect.arrayContaining([...sprites]));
  expect(Object.keys(view.sounds)).toEqual(expect.arrayContaining([...sounds]));
});

it('draws >, X and - in the text skin, letters for every hazard and the bomb, and no sprite', () => {
  const { sprites, texts } = show('solo', 'text');
  expect([...sprites]).toEqual([]);
  expect([...texts]).toEqual(expect.arrayContaining(['>', 'X', '-', '@@', '##', '^^', '*', 'x', '<X=', 'B', '   ))']));
});
