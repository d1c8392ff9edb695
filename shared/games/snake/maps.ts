import { range } from '../../core/maths.ts';
import type { Grid } from './grid.ts';

/** What a cell can hold, by the mark that draws it. */
export const Tile = {
  floor: '.',
  rock: '#',
  /** Its twin is half a turn of the board away. */
  portal: 'O',
  gate: '=',
  /** Behind the gates. */
  vaultFloor: '_',
  gem: '*',
  /** Each is one straight line, which a hedgehog walks up and down. */
  track: 'h',
  otherTrack: 'H',
  vent: 'v',
  lateVent: 'V',
} as const;

export interface BoardMap {
  name: string;
  grid: Grid;
  applesFlee: boolean;
  /** By cell: its tile, whether an apple can be there, and where a step from it starts (a portal's twin). */
  tiles: readonly string[];
  isSoil: readonly boolean[];
  exits: readonly number[];
  /** The cells of each kind. There are at most 32 gems. */
  rocks: readonly number[];
  portals: readonly number[];
  gates: readonly number[];
  gems: readonly number[];
  vents: readonly number[];
  tracks: readonly (readonly number[])[];
}

/** A map that is not yet laid on a board. */
export interface MapDesign {
  name: string;
  on(grid: Grid): BoardMap;
}

/**
 * A map is drawn as its top left quarter and turned four ways, so that every start is as good as any other.
 * Row 6 and column 6 stay clear: snakes start along them. No apple grows in the outer `bareRings`.
 */
export function fromQuarter(name: string, quarter: string, { applesFlee = false, bareRings = 0 } = {}): MapDesign {
  const laid = new Map<Grid, BoardMap>();
  return {
    name,
    on(grid) {
      const map = laid.get(grid) ?? { name, grid, applesFlee, ...layTiles(grid, quarter, bareRings) };
      laid.set(grid, map);
      return map;
    },
  };
}

function layTiles(grid: Grid, quarter: string, bareRings: number): Omit<BoardMap, 'name' | 'grid' | 'applesFlee'> {
  const rows = quarter.trim().split(/\s+/);
  const quartersOf = (tile: string): number[][] => {
    const drawn = rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === tile ? [grid.cellAt(x, y)] : [])));
    return drawn.length === 0 ? [] : range(4).map((quarters) => drawn.map((cell) => grid.rotated(cell, quarters)));
  };
  const cellsWith = (...kinds: string[]): number[] => kinds.flatMap(quartersOf).flat();
  const tiles: string[] = Array(grid.cells.length).fill(Tile.floor);
  for (const tile of Object.values(Tile)) for (const cell of cellsWith(tile)) tiles[cell] = tile;
  return {
    tiles,
    isSoil: tiles.map((tile, cell) => tile === Tile.floor && grid.ringOf(cell) >= bareRings),
    exits: tiles.map((tile, cell) => (tile === Tile.portal ? grid.rotated(cell, 2) : cell)),
    rocks: cellsWith(Tile.rock),
    portals: cellsWith(Tile.portal),
    gates: cellsWith(Tile.gate),
    gems: cellsWith(Tile.gem),
    vents: cellsWith(Tile.vent, Tile.lateVent),
    tracks: [Tile.track, Tile.otherTrack].flatMap(quartersOf),
  };
}

const QUARTERS = {
  open: '',
  pillars: `
    ...............
    ...............
    ...............
    ..............#
    ..............#
    ...............
    ...............
    ...............
    ...............
    .........##....
    .........##....
    ...............
    ...............
    ...............
    ...##..........`,
  garden: `
    ...............
    ...............
    ...............
    ...............
    ...............
    ...............
    ...............
    ...............
    ...............
    .........####..
    .........#.....
    .........#.....
    .........#.....
    ...............
    ...............`,
  fort: `
    ...............
    ...............
    ...............
    ..........#####
    ...............
    ...............
    ...............
    ...............
    ...............
    .........#.....
    ...#...........
    ...#...........
    ...#...........
    ...#.........##
    ...#.........##`,
  rooms: `
    ..............#
    ..............#
    ..............#
    ..............#
    ...............
    ...............
    ...............
    ...............
    ...............
    ..............#
    ..............#
    ..............#
    ..............#
    ..............#
    ####.....######`,
};

export const MAPS: readonly MapDesign[] = Object.entries(QUARTERS).map(([name, rows]) => fromQuarter(name, rows));

/** The choices of the `map` setting. `tour` takes the next map for each stage or round. */
export const mapChoices = (maps: readonly MapDesign[]): string[] => ['tour', ...maps.map(({ name }) => name)];

/** The maps of a match, in the order in which they come round. */
export const mapsFor = (grid: Grid, choice: string, maps = MAPS, tour = maps): readonly BoardMap[] =>
  (choice === 'tour' ? tour : maps.filter(({ name }) => name === choice)).map((design) => design.on(grid));
