// Draws the pictures of link previews into the built client: each game's own view of bots playing, with no browser.

import { mkdirSync, writeFileSync } from 'node:fs';
import { encode } from 'fast-png';
import { LocalFeed } from '../client/feeds/local.ts';
import { cardOf, cards } from '../client/games/index.ts';
import { DrawList, type Quad } from '../client/kit/draw-list.ts';
import { Painter } from '../client/kit/painter.ts';
import { SpriteAtlas } from '../client/kit/sprite-atlas.ts';
import type { Card } from '../client/kit/view.ts';
import { range } from '../shared/core/maths.ts';
import { seconds, TICK_MS } from '../shared/core/units.ts';
import { latestRules } from '../shared/match/game.ts';
import { InputCollector } from '../shared/match/input-collector.ts';
import { Match } from '../shared/match/match.ts';
import { defaultSettingsFor, seatRange } from '../shared/match/modes.ts';
import type { Mode } from '../shared/match/setup.ts';
import { PREVIEW_SIZE, previewPath } from '../shared/protocol/previews.ts';
import { artOf, blankRaster, draw, isLetter, type Raster, type Scene } from './raster.ts';

const FOLDER = new URL('../dist/client/', import.meta.url);
const { width: WIDTH, height: HEIGHT } = PREVIEW_SIZE;
/** The three liveliest of these are shown. */
const MOMENTS = range(14).map((index) => seconds(6 + 5 * index));
/** Frames that are painted before one is kept, so that it has its sparks. */
const RUN_UP = 20;
const SIDE_LIGHT = 0.55;
const GAP = 8;
const CROWD = 40;
const TALLEST_PLATE = 48;

/**
 * A frame without its letters, as the picture is for every language. `liveliness` is how many sprites it has, and how
 * varied, less its letters, as a frame with much to read has a notice across it.
 */
function contentsOf(list: DrawList, art: Scene['art']): { quads: Quad[]; liveliness: number } {
  const shapes: Quad[] = [];
  let [letters, afterPlate] = [0, false];
  list.forEachQuad((quad) => {
    const isArt = !isLetter(quad, art);
    if (isArt) shapes.push(quad);
    else letters++;
    // The plate that a label is written on goes with it.
    if (!isArt && afterPlate && holds(shapes[shapes.length - 1], quad)) shapes.pop();
    afterPlate = isArt && (quad.cell === list.atlas.solid || quad.tile === list.atlas.tiles.get('night'));
  });
  const sprites = shapes.map(({ cell }) => cell).filter((cell) => cell !== list.atlas.solid);
  return { quads: shapes, liveliness: new Set(sprites).size + sprites.length / 4 - letters };
}

const holds = (plate: Quad, { x, y }: Quad): boolean =>
  plate.height < TALLEST_PLATE && 2 * Math.abs(x - plate.x) < plate.width && 2 * Math.abs(y - plate.y) < plate.height;

async function scenesOf(card: Card, wanted: Mode, moments: number[]): Promise<Scene[]> {
  const view = await card.view();
  const { game } = view;
  const rules = latestRules(game);
  const mode = seatRange(game.rules[rules], wanted) ? wanted : 'solo';
  const seats = view.sizeIn ? CROWD : (seatRange(game.rules[rules], mode)?.minSeats ?? 1);
  const settings = defaultSettingsFor(game.rules[rules], mode);
  const match = new Match(game, { game: game.id, rules, mode, seats, settings, seed: 3 });
  const bots = new InputCollector(match);
  const step = (listener?: Parameters<Match['advance']>[1]): void =>
    match.advance(
      bots.inputs(() => 2),
      listener,
    );
  const atlas = new SpriteAtlas(view.sprites);
  const art = artOf(atlas);
  return moments
    .flatMap((moment) => {
      while (match.tick < moment && !match.result) step();
      const painter = new Painter(view, new DrawList(atlas), { reducedMotion: { matches: false } });
      painter.size = view.sizeIn?.(PREVIEW_SIZE);
      const feed = new LocalFeed(match, step);
      for (let frame = 0; frame < RUN_UP || (painter.hasBanner && !match.result); frame++)
        painter.paint({ ...feed.frame(frame * TICK_MS), follows: 0 }, frame * TICK_MS, TICK_MS);
      // A match that has ended keeps its banner.
      if (painter.hasBanner) return [];
      return { ...(painter.size ?? match.simulation.config.field), art, ...contentsOf(painter.list, art) };
    })
    .sort((a, b) => b.liveliness - a.liveliness)
    .slice(0, 3);
}

function save(path: string, paint: (pixels: Raster) => void): void {
  const raster = blankRaster(PREVIEW_SIZE);
  paint(raster);
  writeFileSync(new URL(path, FOLDER), encode({ ...raster, channels: 3 }));
}

function saveGame(path: string, [main, ...sides]: Scene[]): void {
  save(path, (pixels) => {
    const pitch = (main.width * HEIGHT) / main.height + GAP;
    draw(pixels, main);
    for (const [index, side] of sides.entries()) draw(pixels, side, WIDTH / 2 + (index ? pitch : -pitch), SIDE_LIGHT);
  });
}

mkdirSync(new URL('previews', FOLDER), { recursive: true });
const mains: Scene[] = [];
for (const card of cards) {
  const scenes = await scenesOf(card, 'coop', MOMENTS);
  mains.push(scenes[0]);
  saveGame(previewPath(card.id), scenes);
  for (const mode of Object.keys(card.byMode ?? {}) as Mode[])
    saveGame(previewPath(card.id, mode), await scenesOf(cardOf(card.id, mode) ?? card, mode, [MOMENTS[6]]));
}
save(previewPath(), (pixels) => {
  const pitch = WIDTH / mains.length;
  for (const [index, scene] of mains.entries()) draw(pixels, scene, (index + 0.5) * pitch, 1, (pitch - GAP) / 2);
});
