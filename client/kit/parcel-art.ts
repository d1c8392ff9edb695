// The same signs stand for deliveries on the field and on the big screen.
import type { Parcel } from '../../shared/match/deliveries.ts';
import type { Art } from './view.ts';

export const PARCEL_ART: Record<Parcel | 'shield', Art> = {
  attack: `
    ....1122.
    ...1122..
    ..1122...
    .1122222.
    .2222223.
    ....223..
    ...223...
    ..223....
    ..3......`,
  gift: `
    .22...22.
    2112.2222
    212222222
    222222223
    .2222223.
    ..22223..
    ...223...
    ....3....`,
  shield: `
    1111222
    1222223
    1222223
    1222223
    .22223.
    ..223..
    ...3...`,
};

export const PARCEL_COLOURS = { attack: 'red', gift: 'green' } as const;
