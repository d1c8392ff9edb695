// What a room tells someone whose place has changed without their asking.
import type { Notice } from '../../shared/protocol/people.ts';

export type Told = [code: Notice['code'], message: string];

export const NOTICES = {
  absent: ['unseated', 'You were away for too long, so you lost your place.'],
  notReady: ['unseated', 'The others were ready, so you are watching this one.'],
  missedAgain: ['unseated', 'You missed your call twice, so you are now only watching.'],
  missed: (place: number): Told => ['queued', `You missed your call. You are number ${place} in the queue.`],
  rotated: (place: number): Told => ['queued', `It is someone else's go. You are number ${place} in the queue.`],
  displaced: (place: number): Told => ['queued', `This game has fewer seats. You are number ${place} in the queue.`],
  cupIsOn: (place: number): Told => [
    'queued',
    `A cup is on. When it ends, you are ${place === 1 ? 'next' : `number ${place} in the queue`}.`,
  ],
  host: ['host', 'You are the host now.'],
} satisfies Record<string, Told | ((place: number) => Told)>;
