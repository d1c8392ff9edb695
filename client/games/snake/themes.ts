// How each board looks, and what its title card says.
import t from '#text/snake';
import { mapOf } from '../../../shared/games/snake/board.ts';
import type { SnakeParams, SnakeWorld } from '../../../shared/games/snake/world.ts';
import type { Colour } from '../../kit/palette.ts';

type Tinted = readonly [sprite: string, colour: Colour];

export interface Theme {
  ground: Colour;
  /** The title card's, and the border's. */
  accent: Colour;
  rock: Tinted;
  /** Scattered faintly over the ground. */
  litter: Tinted;
  /** What is new on this board, as a picture and in words. */
  icon: Tinted;
  tip(): string;
}

const ROCKY = {
  rock: ['rock', 'grey'],
  litter: ['pebbles', 'grey'],
  icon: ['rock', 'grey'],
  tip: t.tips.rocks,
} as const;
const GRASSY = { ...ROCKY, ground: 'green', accent: 'lime', litter: ['grass', 'lime'] } as const;

const THEMES: Record<string, Theme> = {
  open: { ...GRASSY, icon: ['apple', 'red'], tip: t.tips.grow },
  pillars: { ...ROCKY, ground: 'blue', accent: 'cyan' },
  garden: { ...GRASSY, ground: 'lime' },
  fort: { ...ROCKY, ground: 'violet', accent: 'violet' },
  rooms: { ...ROCKY, ground: 'brown', accent: 'orange' },
  meadow: { ...GRASSY, icon: ['gem', 'green'], tip: t.tips.chain },
  portals: {
    ground: 'violet',
    accent: 'violet',
    rock: ['crystal', 'violet'],
    litter: ['sparkle', 'white'],
    icon: ['portal', 'lime'],
    tip: t.tips.portals,
  },
  orchard: {
    ground: 'pink',
    accent: 'pink',
    rock: ['tree', 'green'],
    litter: ['petals', 'pink'],
    icon: ['runner', 'red'],
    tip: t.tips.runners,
  },
  vault: {
    ground: 'brown',
    accent: 'yellow',
    rock: ['brick', 'orange'],
    litter: ['cracks', 'orange'],
    icon: ['key', 'yellow'],
    tip: t.tips.key,
  },
  woods: {
    ground: 'cyan',
    accent: 'green',
    rock: ['pine', 'green'],
    litter: ['fern', 'green'],
    icon: ['hedgehog', 'brown'],
    tip: t.tips.hedgehogs,
  },
  volcano: {
    ground: 'red',
    accent: 'orange',
    rock: ['rock', 'grey'],
    litter: ['cracks', 'red'],
    icon: ['flame', 'orange'],
    tip: t.tips.vents,
  },
};

export const themeOf = (world: Pick<SnakeWorld, 'stage'>, { tuning }: SnakeParams): Theme =>
  THEMES[mapOf(world, tuning).name];
