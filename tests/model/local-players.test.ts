import { describe, expect, it } from 'vitest';
import {
  admitPlayer,
  controlsOf,
  modesForAll,
  ownerOfPad,
  passesRound,
  releasePlayer,
  takeController,
  withoutControls,
} from '../../client/model/room/local-players.ts';
import { MAX_LOCAL_PLAYERS } from '../../shared/protocol/inputs.ts';
import { evening } from '../support/evening.ts';
import { seenBy } from './seen-by.ts';

/** Ann's device, with a player for each of `controllers`. */
function sofaWith(controllers, more = {}, request = { game: 'snake' }) {
  const room = evening(request, ['Ann']);
  for (const slot of [...controllers.keys()].slice(1)) room.say('Ann', 'addPlayer', { slot });
  const seen = () => ({
    ...seenBy(room, 'Ann'),
    ...{ chosen: { ...controllers }, arriving: [], pads: [], touch: false, passing: false, ...more },
  });
  return Object.assign(seen(), { room, seen });
}

const labels = (sofa) => sofa.players.map((player) => controlsOf(sofa, player));
const given = (choices) => choices.map(({ slot, controller }) => `${slot} ${controller}`);

describe('a new player', () => {
  it('splits the keyboard with someone who had everything, and leaves them a gamepad that they have', () => {
    expect(given(admitPlayer(sofaWith(['mouse'])))).toEqual(['0 wasd', '1 arrows']);
    expect(given(admitPlayer(sofaWith(['pad0'], { pads: ['pad0'] })))).toEqual(['0 pad0', '1 wasd']);
  });

  it('is whoever had that gamepad before, and is turned away from a full device', () => {
    const left = sofaWith(['wasd', 'arrows'], { chosen: { 0: 'wasd', 1: 'arrows', 3: 'pad1' } });
    expect(admitPlayer(left, 'pad1').at(-1)).toEqual({ slot: 3, controller: 'pad1' });
    expect(admitPlayer(sofaWith(Array(MAX_LOCAL_PLAYERS).fill('wasd')), 'pad1')).toEqual([]);
  });

  it('is offered the modes that seat everyone, if this one does not', () => {
    expect(modesForAll(sofaWith(['wasd', 'arrows'], {}, { game: 'snake', mode: 'solo' }))).toContain('coop');
    expect(modesForAll(sofaWith(['wasd', 'arrows']))).toEqual([]);
  });
});

describe('a gamepad that is pressed', () => {
  const pads = ['pad0', 'pad1'];

  it('is its player’s, then that of one whose pad has gone, and else a newcomer’s', () => {
    expect(ownerOfPad(sofaWith(['pad3', 'pad1'], { pads }), 'pad1')).toMatchObject({ slot: 1 });
    expect(ownerOfPad(sofaWith(['wasd', 'pad3'], { pads }), 'pad0')).toMatchObject({ slot: 1 });
    expect(ownerOfPad(sofaWith(['wasd', 'pad1'], { pads }), 'pad0')).toBe('newcomer');
  });

  it('belongs to someone alone who has no seat to offer', () => {
    const alone = sofaWith(['wasd'], { pads }, { game: 'snake', mode: 'solo' });
    expect(ownerOfPad(alone, 'pad0')).toMatchObject({ slot: 0 });
  });

  it('goes to a third at a tablet, who has nothing to play with', () => {
    const tablet = sofaWith(['touch', 'touch', 'touch'], { touch: true, pads });
    expect(labels(tablet)).toEqual(['nearTouch', 'farTouch', 'none']);
    expect(withoutControls(tablet)).toMatchObject([{ slot: 2 }]);
    expect(ownerOfPad(tablet, 'pad0')).toMatchObject({ slot: 2 });
  });
});

describe('a controller', () => {
  it('is swapped with whoever had it, and a gamepad stays with the last player left', () => {
    const sofa = sofaWith(['wasd', 'pad0']);
    expect(given(takeController(sofa, 0, 'pad0'))).toEqual(['1 wasd', '0 pad0']);
    expect(given(releasePlayer(sofa, 1))).toEqual(['0 pad0']);
    expect(releasePlayer(sofa, 0)).toEqual([]);
  });

  it('is passed round in turns only if they ask', () => {
    for (const passing of [false, true]) {
      const { room, seen } = sofaWith(['wasd', 'arrows'], { passing }, { game: 'snake', mode: 'turns' });
      room.start();
      expect(passesRound(seen())).toBe(passing);
    }
  });
});
