// How each board looks, and what its title card says.
import { mapOf } from '../../../shared/games/snake/board.ts';
import type { SnakeParams } from '../../../shared/games/snake/stage.ts';
import type { SnakeWorld } from '../../../shared/games/snake/world.ts';
import type { Colour } from '../../kit/palette.ts';

type Tinted = readonly [sprite: string, colour: Colour];

export interface Theme {
  ground: Colour;
  /** The title card's, and the border's. */
  accent: Colour;
  rock: Tinted;
  /** Scattered faintly over the ground. */
  litter: Tinted;
  /** What is new on this board, as a picture and in at most 28 letters. */
  icon: Tinted;
  tip: string;
}

const ROCKY = {
  rock: ['rock', 'grey'],
  litter: ['pebbles', 'grey'],
  icon: ['rock', 'grey'],
  tip: 'KEEP OFF THE ROCKS',
} as const;
const GRASSY = { ...ROCKY, ground: 'green', accent: 'lime', litter: ['grass', 'lime'] } as const;

const THEMES: Record<string, Theme> = {
  open: { ...GRASSY, icon: ['apple', 'red'], tip: 'EAT AND GROW' },
  pillars: { ...ROCKY, ground: 'blue', accent: 'cyan' },
  garden: { ...GRASSY, ground: 'lime' },
  fort: { ...ROCKY, ground: 'violet', accent: 'violet' },
  rooms: { ...ROCKY, ground: 'brown', accent: 'orange' },
  meadow: { ...GRASSY, icon: ['gem', 'green'], tip: 'EAT QUICKLY FOR A CHAIN' },
  portals: {
    ground: 'violet',
    accent: 'violet',
    rock: ['crystal', 'violet'],
    litter: ['sparkle', 'white'],
    icon: ['portal', 'lime'],
    tip: 'GO IN, COME OUT OF ITS TWIN',
  },
  orchard: {
    ground: 'pink',
    accent: 'pink',
    rock: ['tree', 'green'],
    litter: ['petals', 'pink'],
    icon: ['runner', 'red'],
    tip: 'THESE APPLES RUN, THEN TIRE',
  },
  vault: {
    ground: 'brown',
    accent: 'yellow',
    rock: ['brick', 'orange'],
    litter: ['cracks', 'orange'],
    icon: ['key', 'yellow'],
    tip: 'THE KEY OPENS THE GATES',
  },
  woods: {
    ground: 'cyan',
    accent: 'green',
    rock: ['pine', 'green'],
    litter: ['fern', 'green'],
    icon: ['hedgehog', 'brown'],
    tip: 'KEEP CLEAR OF THE HEDGEHOGS',
  },
  volcano: {
    ground: 'red',
    accent: 'orange',
    rock: ['rock', 'grey'],
    litter: ['cracks', 'red'],
    icon: ['flame', 'orange'],
    tip: 'VENTS GLOW, THEN BURN',
  },
};

export const themeOf = (world: Pick<SnakeWorld, 'stage'>, { tuning }: SnakeParams): Theme =>
  THEMES[mapOf(world, tuning).name];
