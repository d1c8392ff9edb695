import type { Told } from '../../rooms/notices.ts';

export const cupIsOn = (place: number): Told => [
  'queued',
  `A cup is on. When it ends, you are ${place === 1 ? 'next' : `number ${place} in the queue`}.`,
];

export const cupIsOver = (place: number): Told => ['queued', `The cup is over. You are number ${place} in the queue.`];
