// The names and colours of things, and the frame that every part of the view is given.
import t from '#text/shooter';
import { clamp, type Point } from '../../../shared/core/maths.ts';
import { bossNumber } from '../../../shared/games/shooter/boss.ts';
import type { PickUp } from '../../../shared/games/shooter/pickups.ts';
import type { EnemyKind, HazardKind } from '../../../shared/games/shooter/places.ts';
import type { Tuning } from '../../../shared/games/shooter/tuning.ts';
import type { Shooter } from '../../../shared/games/shooter/world.ts';
import type { Frame } from '../../feeds/feed.ts';
import { measureText } from '../../kit/font.ts';
import { onScreen } from '../../kit/orientation.ts';
import type { Colour } from '../../kit/palette.ts';
import type { Pen, TextOptions } from '../../kit/view.ts';

export type ShooterFrame = Frame<Shooter, Tuning>;

/** None is the colour of one of the first four seats. */
export const ENEMY_COLOURS: Record<EnemyKind, Colour> = {
  drifter: 'lime',
  weaver: 'violet',
  diver: 'red',
  gunner: 'green',
  armoured: 'blue',
  mine: 'grey',
  serpent: 'lime',
  segment: 'lime',
  firebird: 'white',
  hauler: 'grey',
};

export const PICK_UP_COLOURS: Record<PickUp['kind'], Colour> = { spread: 'yellow', rapid: 'orange', shield: 'cyan' };

export const HAZARD_COLOURS: Record<HazardKind, Colour> = { rock: 'brown', crystal: 'violet', flare: 'orange' };

export const BOMB_COLOUR: Colour = 'yellow';

interface PlaceLook {
  text: typeof t.places.belt;
  colour: Colour;
  /** Its sprite. */
  boss: string;
  bossColour: Colour;
}

/** In the order of `tuning.bosses`. */
const PLACES: readonly PlaceLook[] = [
  { text: t.places.belt, colour: 'cyan', boss: 'warden', bossColour: 'grey' },
  { text: t.places.cave, colour: 'violet', boss: 'manta', bossColour: 'violet' },
  { text: t.places.sun, colour: 'orange', boss: 'hive', bossColour: 'green' },
];

export const placeLook = ({ world, tuning }: ShooterFrame): PlaceLook => PLACES[bossNumber(world, tuning)];

/** Where a ship is drawn. */
export const shipAt = (frame: ShooterFrame, player: number): Point => frame.at(player) ?? frame.world.players[player];

export const isText = ({ config }: Pick<ShooterFrame, 'config'>): boolean => config.settings.skin === 'text';

/** Words beside something on the field. Turned, they would run across it, so they are centred there and kept in sight. */
export function label(pen: Pen, text: string, x: number, y: number, lettering: TextOptions): void {
  if (!pen.turned) {
    pen.text(text, x, y, lettering);
    return;
  }
  const place = onScreen(pen, x, y);
  const half = Math.ceil(measureText(text, lettering).width / 2);
  const middle = clamp(place.x, half, pen.screen.field.width - half);
  pen.screen.text(text, middle, place.y, { ...lettering, align: 'centre' });
}
