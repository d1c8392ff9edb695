// What people play with: the browser's controls read these, and its model gives them out.

export type Pad = `pad${number}`;
/** What one person plays with. */
export type Controller = 'wasd' | 'arrows' | 'mouse' | 'touch' | Pad;
/** Where an input comes from. A touch screen serves two people, one at each end. */
export type Source = Controller | 'farTouch';

export const padAt = (index: number): Pad => `pad${index}`;
export const isPad = (source?: string): source is Pad => source?.startsWith('pad') === true;
export const indexOfPad = (pad: Pad): number => Number(pad.slice('pad'.length));
