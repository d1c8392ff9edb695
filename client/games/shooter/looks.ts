// The names and colours of things, and the frame that every part of the view is given.
import type { PickUp } from '../../../shared/games/shooter/pickups.ts';
import type { EnemyKind, Tuning } from '../../../shared/games/shooter/tuning.ts';
import type { Shooter } from '../../../shared/games/shooter/world.ts';
import type { Frame } from '../../feeds/feed.ts';
import type { Colour } from '../../kit/palette.ts';

export type ShooterFrame = Frame<Shooter, Tuning>;

/** None is the colour of one of the first four seats. */
export const ENEMY_COLOURS: Record<EnemyKind, Colour> = {
  drifter: 'lime',
  weaver: 'violet',
  diver: 'red',
  gunner: 'green',
  armoured: 'blue',
};

export const PICK_UP_COLOURS: Record<PickUp['kind'], Colour> = { spread: 'yellow', rapid: 'orange', shield: 'cyan' };

/** In the order of `tuning.bosses`: each boss, and the place that it guards. */
export const PLACES: readonly { name: string; boss: string; colour: Colour; sky: Colour }[] = [
  { name: 'THE OUTER PICKET', boss: 'warden', colour: 'grey', sky: 'blue' },
  { name: 'THE VIOLET DEEP', boss: 'manta', colour: 'violet', sky: 'violet' },
  { name: 'THE NEST', boss: 'hive', colour: 'green', sky: 'red' },
];

export const isText = ({ config }: ShooterFrame): boolean => config.settings.skin === 'text';
