import { expect, it } from 'vitest';
import { ArcadeRoom } from '../../server/colyseus/arcade-room.ts';

it('leaves a room that a process of release 2 asks for to that process', async () => {
  // It sends one code, and builds the room itself if the error's message is one that it knows.
  const asked = { request: { game: 'snake', mode: 'solo' }, code: 'BCDFGH' };
  await expect(new ArcadeRoom().onCreate({ services: {}, ...asked })).rejects.toThrow(/^draining$/);
});
