import { LocalDriver, LocalPresence, matchMaker } from '@colyseus/core';
import { expect, it } from 'vitest';
import { claimCode, publishCodes } from '../../server/colyseus/codes.ts';

it('never gives out a code twice, even to two who draw it at the same moment', async () => {
  await matchMaker.setup(new LocalPresence(), new LocalDriver());
  await matchMaker.driver.persist({ roomId: 'LISTED' }, true);
  await publishCodes({ code: 'SECRET', watchCode: 'LISTED' });
  const drawing = (...codes) => claimCode(() => codes.shift());
  const claimed = await Promise.all([
    drawing('SAME', 'FIRST'),
    drawing('SAME', 'SECOND'),
    drawing('LISTED', 'SECRET', 'THIRD'),
  ]);
  expect(claimed).toEqual(['SAME', 'SECOND', 'THIRD']);
});
