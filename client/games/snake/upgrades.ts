// How each upgrade looks, on offer and as a badge on a snake's back.
import t from '#text/snake';
import { upgrades } from '../../../shared/games/snake/upgrades.ts';
import { COMMON_ICONS } from '../../kit/icons.ts';
import { upgradeView } from '../../kit/upgrades.ts';
import { ICONS } from './icons.ts';

export const offer = upgradeView(upgrades, {
  magnet: { icon: COMMON_ICONS.magnet, colour: 'red', name: t.upgrades.magnet },
  helmet: { icon: ICONS.helmet, colour: 'white', name: t.upgrades.helmet },
  brakes: { icon: ICONS.brakes, colour: 'orange', name: t.upgrades.brakes },
  slim: { icon: ICONS.scissors, colour: 'cyan', name: t.upgrades.slim },
  patience: { icon: ICONS.hourglass, colour: 'violet', name: t.upgrades.patience },
  crown: { icon: ICONS.crown, colour: 'pink', name: t.upgrades.crown },
  spice: { icon: COMMON_ICONS.points, colour: 'green', name: t.upgrades.spice },
  seeds: { icon: ICONS.sprout, colour: 'lime', name: t.upgrades.seeds },
  gold: { icon: ICONS.golden, colour: 'yellow', name: t.upgrades.gold },
});
