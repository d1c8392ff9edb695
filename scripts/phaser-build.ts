// How the bundler takes Phaser's source. client/kit/phaser.ts imports the parts that the field uses.
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

/** The package does not export it. */
export const PHASER_SOURCE = fileURLToPath(new URL('../node_modules/phaser/src', import.meta.url));

/** The switches in that source, which Phaser's own build sets. */
export const PHASER_FLAGS = {
  'typeof CANVAS_RENDERER': 'true',
  'typeof WEBGL_RENDERER': 'true',
  'typeof WEBGL_DEBUG': 'false',
  'typeof FEATURE_SOUND': 'false',
  'typeof PLUGIN_CAMERA3D': 'false',
  'typeof PLUGIN_FBINSTANT': 'false',
};

/** What those parts import, and call only for features that one batch of quads on one texture does not use. */
const NEVER_CALLED = [
  'filters/',
  'renderer/webgl/renderNodes/(filters|submitter|texturer|transformer)/',
  'renderer/webgl/renderNodes/(BatchHandler(PointLight|Shape|Strip|TileSprite|Tri)|DrawLine|DynamicTextureHandler|FillPath|StrokePath)\\.js',
  'textures/(DynamicTexture|parsers/(?!index|Image|Canvas))',
  'math/index',
].map((path) => new RegExp(`/phaser/src/${path}`));

/** Puts an empty class in their place, as Phaser makes a few of them, and a random generator, that it then never uses. */
export const trimPhaser: Plugin = {
  name: 'trim-phaser',
  load: {
    filter: { id: NEVER_CALLED },
    handler: () => 'module.exports = class Empty { static RandomDataGenerator = Empty; };',
  },
};
