// The raid on the big screen: the whole mother ship, and the room firing at her. It is drawn from the party's state.
import { clamp, range } from '../../../../shared/core/maths.ts';
import { scramble } from '../../../../shared/core/random.ts';
import { raid } from '../../../../shared/games/invaders/raid/index.ts';
import { heatSetup } from '../../../../shared/match/heat-setup.ts';
import { Simulation } from '../../../../shared/match/simulation.ts';
import type { GameEvent } from '../../../../shared/match/stage.ts';
import { RAID_PHASES, type RaidInfo } from '../../../../shared/protocol/raid.ts';
import type { Feed } from '../../../feeds/feed.ts';
import { stars } from '../../../kit/decor.ts';
import { type Colour, colourOfSeat } from '../../../kit/palette.ts';
import type { Effects, Pen, Sound, View } from '../../../kit/view.ts';
import { sprites } from '../art.ts';
import { sounds } from '../sounds.ts';
import { raidSprites } from './art.ts';

export const SCENE = { width: 800, height: 420 };

const [SCALE, MIDDLE, SKY, ROW] = [8, SCENE.width / 2, 110, SCENE.height - 24];
const COLOURS: readonly Colour[] = ['violet', 'pink', 'red'];
/** Each pair is shot off when that phase ends. */
const PARTS = [
  { sprite: 'wing', dx: 290, dy: -10, phase: 1 },
  { sprite: 'cannon', dx: 150, dy: 100, phase: 2 },
];
const MOST_SHIPS = 24;
/** In seconds. */
const [ARRIVAL, FALL, WRECKING, BEAM] = [3.5, 2, 4, 0.9];

const SOUNDS: Record<string, Sound> = {
  siren: [1, 0, 330, 0.1, 2.6, 0.4, 2, 1, 0, 0, 150, 0.3, 0.6],
  beam: [1, 0, 60, 0.02, 0.7, 0.6, 3, 1, 3, 0, 0, 0, 0, 1.2],
  roar: [1, 0, 45, 0.6, 1.8, 1.2, 2, 1, 0.2, 0, 0, 0, 0, 0.6, 9],
};

/** Somewhere on her hull. */
const anywhere = (): [number, number] => [MIDDLE + (Math.random() - 0.5) * 440, SKY + (Math.random() - 0.3) * 110];

function explode(effects: Effects, x: number, y: number, scale: number): void {
  effects.animate('blast', x, y, 0.7, { scale });
  effects.burst(x, y, 'orange', 5 * scale);
  effects.shake(scale);
}

/** What the scene can tell of. */
const HAPPENINGS = {
  arrived: (effects) => effects.sound('roar'),
  hit(effects) {
    const [x, y] = anywhere();
    effects.animate('pop', x, y, 0.25, { colour: 'yellow', scale: 4 });
    effects.sound('wound', { x, pitch: 0.8 + Math.random() * 0.8, volume: 0.6 });
  },
  warned: (effects) => effects.sound('siren'),
  fired(effects) {
    effects.sound('beam');
    effects.flash('red');
    effects.shake(12);
  },
  broken(effects, phase) {
    const { dx, dy } = PARTS[phase - 1];
    for (const side of [-1, 1]) explode(effects, MIDDLE + side * dx, SKY + dy, 14);
    effects.sound('wreck');
    effects.sound('roar', { pitch: 1 + phase / 4 });
    effects.flash('white');
  },
  burning(effects) {
    explode(effects, ...anywhere(), 6 + Math.random() * 8);
    effects.sound('hit', { pitch: 0.6 + Math.random() * 0.6 });
  },
  wrecked(effects) {
    explode(effects, MIDDLE, SKY, 30);
    for (const radius of [200, 400, 600]) effects.ring(MIDDLE, SKY, 'yellow', radius);
    effects.sound('wreck');
    effects.sound('fanfare');
    effects.flash('white');
  },
  escaped: (effects) => effects.sound('roar', { pitch: 0.8 }),
} satisfies Record<string, (effects: Effects, value: number) => void>;
type Happening = keyof typeof HAPPENINGS;

/** Follows the party's state, and keeps when each thing last happened, in seconds. */
class Story {
  now = 0;
  info?: RaidInfo;
  private readonly times = new Map<string, number>();
  private events: GameEvent[] = [];

  since(what: Happening | 'damaged' | 'won' | `broken${number}`): number {
    return this.now - (this.times.get(what) ?? -Infinity);
  }

  follow(info: RaidInfo, now: number): GameEvent[] {
    const before = this.info ?? info;
    this.now = now;
    if (!this.info && info.health === 1000) this.tell('arrived');
    this.info = info;
    if (info.health < before.health) this.times.set('damaged', now);
    if (info.attacking !== before.attacking && !info.outcome) this.tell(info.attacking ? 'warned' : 'fired');
    if (info.phase > before.phase && before.phase > 0) {
      this.times.set(`broken${before.phase}`, now);
      this.tell('broken', before.phase);
    }
    if (info.outcome !== before.outcome) info.outcome === 'won' ? this.times.set('won', now) : this.tell('escaped');
    if (this.isUnderFire && this.since('hit') > 1 / clamp(1.5 * info.crew, 4, 14)) this.tell('hit');
    if (this.since('won') < WRECKING && this.since('burning') > 0.35) this.tell('burning');
    if (this.since('won') >= WRECKING && this.since('wrecked') > this.since('won')) this.tell('wrecked');
    return this.events.splice(0);
  }

  get isUnderFire(): boolean {
    return this.since('damaged') < 1.5 && !this.info?.outcome;
  }

  private tell(kind: Happening, value = 0): void {
    this.times.set(kind, this.now);
    this.events.push({ kind, value, subject: 0, player: -1, x: 0, y: 0, facts: {}, places: [] });
  }
}

function drawMotherShip(pen: Pen, story: Story, { phase, attacking, outcome }: RaidInfo): void {
  const gone = outcome === 'won' ? WRECKING : ARRIVAL;
  if (outcome && story.since(outcome === 'won' ? 'won' : 'escaped') >= gone) return;
  const away = outcome === 'escaped' ? story.since('escaped') : Math.max(0, ARRIVAL - story.since('arrived'));
  const sinking = outcome === 'won' ? 4 * story.since('won') ** 2 : 0;
  const [x, y] = pen.reducedMotion
    ? [MIDDLE, SKY]
    : [MIDDLE + 16 * Math.sin(pen.clock * 0.6), SKY + 5 * Math.sin(pen.clock * 1.4) - 22 * away ** 2 + sinking];
  const look = { colour: COLOURS[clamp(phase, 1, RAID_PHASES) - 1], scale: SCALE };
  for (const part of PARTS) {
    const fallen = phase > part.phase ? story.since(`broken${part.phase}`) / FALL : 0;
    const moved = pen.reducedMotion ? 0 : fallen;
    for (const side of fallen < 1 ? [-1, 1] : []) {
      const falling = { ...look, flipX: side > 0, angle: side * moved * 50, alpha: 1 - fallen };
      pen.sprite(part.sprite, x + side * (part.dx + 60 * moved), y + part.dy + 320 * moved ** 2, falling);
    }
  }
  const beam = 1 - story.since('fired') / BEAM;
  for (const width of beam > 0 ? [760, 420, 140] : [])
    pen.rect(x - (width * beam) / 2, y, width * beam, SCENE.height, width > 200 ? 'red' : 'yellow', 0.35);
  pen.sprite('hull', x, y, look);
  pen.sprite('eye', x, y - 6, { colour: attacking ? 'red' : 'cyan', scale: 6, frame: Number(attacking) });
  if (attacking)
    pen.sprite('orb', x, y + 90, { scale: 4 + 5 * Math.min(3, story.since('warned')), frame: pen.clock * 2 });
}

/** In a hall, each ship stands for several guests. */
function drawCrew(pen: Pen, story: Story, { crew, down }: RaidInfo): void {
  const ships = Math.min(crew, MOST_SHIPS);
  const byLuck = range(ships).sort((a, b) => scramble(a + 1) - scramble(b + 1));
  const fallen = byLuck.slice(0, Math.ceil((down * ships) / crew));
  for (const ship of range(ships)) {
    const [x, colour] = [(SCENE.width * (ship + 1)) / (ships + 1), colourOfSeat(ship)];
    const isDown = fallen.includes(ship);
    pen.sprite('ship', x, ROW, { colour: isDown ? 'slate' : colour, scale: ships > 12 ? 2 : 4, flipY: isDown });
    for (const shot of story.isUnderFire && !isDown ? range(3) : []) {
      const along = (pen.clock * 1.1 + shot / 3 + (scramble(ship + 7) % 100) / 100) % 1;
      pen.sprite('shot', x + (MIDDLE - x) * 0.45 * along, ROW - 20 - (ROW - SKY - 70) * along, { colour, scale: 3 });
    }
  }
}

/** A view and its feed, for a `Field`. The frames carry a world only because every frame has one. */
export function raidScene(latest: () => RaidInfo): { view: View; feed: Feed } {
  const story = new Story();
  const simulation = new Simulation(raid, heatSetup(raid, 3, 0, 1));
  const world = simulation.start();
  const still = { game: raid, config: { ...simulation.config, field: SCENE }, tuning: simulation.tuning };
  const nobody = { world, confirmed: world, me: -1, seats: [], time: 0, at: () => undefined };
  const handlers = Object.entries(HAPPENINGS).map(([kind, react]): [string, View['events'][string]] => [
    kind,
    ({ value }, effects) => react(effects, value),
  ]);
  return {
    feed: { frame: (now) => ({ ...still, ...nobody, events: story.follow(latest(), now / 1000) }) },
    view: {
      game: raid,
      sprites: { ...sprites, ...raidSprites },
      sounds: { ...sounds, ...SOUNDS },
      status: () => ({ label: '' }),
      events: Object.fromEntries(handlers),
      draw(pen) {
        stars(pen, 0, 30 * latest().phase);
        pen.rect(0, ROW + 14, SCENE.width, SCENE.height, 'night');
        drawCrew(pen, story, latest());
        drawMotherShip(pen, story, latest());
      },
    },
  };
}
