import { describe, expect, it } from 'vitest';
import { nextFeature } from '../../client/model/channel.ts';
import { summaryOf } from '../../server/rooms/room-info.ts';
import { evening } from '../support/evening.ts';
import { because } from '../support/reasons.ts';

const SCREEN = { watch: true, screen: true, organiserKey: 'secret' };

function openedByScreen(request = {}) {
  const night = evening({ autoSeats: true, ...request });
  night.room.organiserKey = SCREEN.organiserKey;
  night.join('Screen', SCREEN);
  return night;
}

describe('the screen that opened a room', () => {
  it('may do what the host may, and so may the first phone, also when the screen sat down first', () => {
    const night = openedByScreen();
    night.say('Screen', 'sit');
    night.join('Ann');
    expect(night.host).toBe('Ann');
    night.say('Screen', 'configure', { mode: 'coop' });
    night.say('Ann', 'configure', { chat: false });
    expect(night.state).toMatchObject({ mode: 'coop', chat: false });
  });

  it('starts a match with the bot that it adds', () => {
    const night = openedByScreen();
    night.join('Ann');
    night.say('Ann', 'ready');
    night.say('Screen', 'bot', { seat: 1, skill: 1 });
    expect(night.room.phase).toBe('countdown');
  });

  it('is the only screen that may, before and after a reload and a restart', () => {
    const night = openedByScreen();
    for (const interrupt of [() => {}, () => night.drop('Screen'), () => night.restart()]) {
      interrupt();
      night.join('Screen', SCREEN);
      night.join('Other', { watch: true, organiserKey: 'guess' });
      expect(() => night.say('Screen', 'configure', { mode: 'coop' })).not.toThrow();
      expect(() => night.say('Other', 'configure', { mode: 'coop' })).toThrow(because('notHost'));
    }
  });

  it('is nobody in a room that was opened with no key', () => {
    const night = evening();
    night.join('Other', { watch: true });
    expect(() => night.say('Other', 'configure', { mode: 'coop' })).toThrow(because('notHost'));
  });

  it('can remove the host, who cannot remove it', () => {
    const night = openedByScreen();
    const [ann] = [night.join('Ann'), night.join('Bo')];
    expect(() => night.say('Ann', 'remove', { sessionId: night.member('Screen').session })).toThrow(
      because('targetIsOrganiser'),
    );
    night.say('Screen', 'remove', { sessionId: ann.session });
    expect(night.host).toBe('Bo');
  });

  it('has a seat for each phone that scans, up to the most that the mode has', () => {
    const night = openedByScreen({ game: 'snake', mode: 'coop' });
    for (const name of ['Ann', 'Bo', 'Cy', 'Di', 'Ed']) night.join(name);
    expect(night.seats).toEqual(['Ann', 'Bo', 'Cy', 'Di']);
  });
});

describe('people in front of a big screen', () => {
  function paused(bo) {
    const night = openedByScreen({ mode: 'coop' });
    night.join('Ann', { pad: true });
    night.join('Bo', bo);
    night.start();
    night.say('Ann', 'pause');
    return night;
  }

  it('pause for as long and as often as they like, and any of them resumes', () => {
    const night = paused({ pad: true });
    for (let pause = 0; pause < 3; pause++) {
      night.wait(60);
      expect(night.state).toMatchObject({ phase: 'paused', match: { anyoneResumes: true } });
      expect(() => night.say('Screen', 'resume')).toThrow(because('notPlaying'));
      night.say('Bo', 'resume');
      expect(night.room.phase).toBe('countdown');
      night.say('Ann', 'pause');
    }
  });

  it('are still paused after a restart', () => {
    const night = paused({ pad: true });
    night.restart();
    for (const name of ['Ann', 'Bo']) night.join(name, { pad: true });
    night.wait(30);
    expect(night.room.phase).toBe('paused');
    night.say('Bo', 'resume');
    expect(night.room.phase).toBe('countdown');
  });

  it('keep a player who is elsewhere waiting no longer than anyone may', () => {
    const night = paused({});
    expect(() => night.say('Bo', 'resume')).toThrow(because('notYourPause'));
    night.wait(21);
    expect(night.room.phase).toBe('countdown');
  });

  it('are told when its tab is hidden', () => {
    const night = openedByScreen();
    const screensAfter = (type) => {
      night.say('Screen', type);
      return night.state.screens;
    };
    expect(['away', 'back'].map(screensAfter)).toEqual([0, 1]);
  });
});

describe('a big screen that goes', () => {
  function sofa(bo = { pad: true }) {
    const night = openedByScreen({ mode: 'coop', autoSeats: false });
    night.join('Ann', { pad: true });
    night.join('Bo', bo);
    night.wait(0.1);
    return night;
  }

  it("pauses the match until it is back, at no cost to anyone's pauses", () => {
    const night = sofa({});
    night.start();
    for (let reload = 0; reload < 3; reload++) {
      night.drop('Screen');
      night.wait(5);
      expect(night.state.match.pause).toBe('screen');
      night.join('Screen', SCREEN);
      night.wait(3.1);
      expect(night.room.phase).toBe('playing');
    }
    expect(night.room.live.entrants).toMatchObject([{ pauses: 0 }, { pauses: 0 }]);
  });

  it.each([
    ['on a pad', { pad: true }, 'paused'],
    ['on a screen of their own', {}, 'playing'],
  ])('is waited for as long as a player %s can bear', (_who, bo, phase) => {
    const night = sofa(bo);
    night.start();
    night.say('Screen', 'away');
    night.wait(120);
    expect(night.room.phase).toBe(phase);
  });

  it('cannot hold up a player elsewhere by going again and again', () => {
    const night = sofa({});
    night.start();
    for (let round = 0; round < 15; round++) {
      for (const [type, time] of [
        ['back', 0.1],
        ['away', 15],
      ]) {
        night.say('Screen', type);
        night.wait(time);
      }
    }
    expect(night.room.phase).toBe('playing');
  });

  it('is waited for after a restart, unless a player says to go on', () => {
    const night = sofa();
    night.start();
    night.restart();
    for (const name of ['Ann', 'Bo']) night.join(name, { pad: true });
    night.wait(30);
    expect(night.state.match.pause).toBe('screen');
    night.say('Bo', 'resume');
    night.wait(4);
    expect(night.room.phase).toBe('playing');
  });

  it('lets no match start until it is back', () => {
    const night = sofa();
    night.say('Screen', 'away');
    night.start();
    expect(night.state).toMatchObject({ phase: 'lobby', awaitsScreen: true });
    expect(() => night.say('Ann', 'start')).toThrow(because('screenHidden'));
    night.say('Screen', 'back');
    expect(night.room.phase).toBe('countdown');
  });
});

describe('the featured room', () => {
  function playing(names, request = {}) {
    const night = evening(request, names);
    if (names.length === 0) night.join('Watcher', { watch: true });
    night.wait(0.3);
    night.start();
    return night;
  }
  /** What is shown after each of `changes`, starting with `first` alone. */
  function shownAfter(first, second, ...changes) {
    const list = (rooms) => Object.entries(rooms).map(([watchCode, { room }]) => ({ watchCode, ...summaryOf(room) }));
    let shown = nextFeature(undefined, list({ first }), 0);
    expect(shown.code).toBe('first');
    return changes.map((change, index) => {
      change(first);
      shown = nextFeature(shown, list({ ...(second && { second }), first }), index * 10_000);
      return shown?.code;
    });
  }
  const nothing = () => {};
  const people = () => playing(['Ann', 'Bo']);
  const bots = () => playing([], { bots: 2 });

  it.each([
    ['pauses', (night) => night.say('Ann', 'pause')],
    ['loses its players', (night) => ['Ann', 'Bo'].map(night.drop)],
    ['has only hidden tabs', (night) => ['Ann', 'Bo'].map((name) => night.say(name, 'away'))],
  ])('gives way to people who are playing when it %s', (_what, change) => {
    expect(shownAfter(people(), people(), nothing, change)).toEqual(['first', 'second']);
  });

  it('gives way to people if it has only bots, but not to other bots', () => {
    expect(shownAfter(bots(), people(), nothing)).toEqual(['second']);
    expect(shownAfter(bots(), bots(), nothing)).toEqual(['first']);
  });

  it('is none rather than a paused one', () => {
    expect(shownAfter(people(), undefined, (night) => night.say('Ann', 'pause'))).toEqual([undefined]);
  });

  it('is none rather than one that its people have left to bots', () => {
    expect(shownAfter(people(), undefined, (night) => ['Ann', 'Bo'].map(night.drop), nothing)).toEqual([
      undefined,
      undefined,
    ]);
  });

  it('is the closer of two matches, and one of two people rather than one alone', () => {
    const room = (watchCode, ...scores) => ({
      watchCode,
      phase: 'playing',
      present: scores.length,
      players: scores.map((score) => ({ score })),
    });
    expect(
      nextFeature(undefined, [room('alone', 900), room('rout', 900, 10, 0), room('close', 500, 480)], 0).code,
    ).toBe('close');
    expect(nextFeature(undefined, [room('alone', 900), room('rout', 900, 10)], 0).code).toBe('rout');
  });

  it('shows its result for over ten seconds', () => {
    const win = (night) => night.press('Ann', { y: 1 });
    expect(shownAfter(people(), people(), win, nothing, nothing)).toEqual(['first', 'first', 'second']);
  });
});
