import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Drafts } from '../../client/pages/editor/drafts.ts';
import { emptyWall, painted } from '../../client/pages/editor/edits.ts';
import { storeOn } from '../../client/storage/store.ts';
import { range } from '../../shared/core/maths.ts';
import { lbreakout2 } from '../../shared/games/breakout/levels/format.ts';
import { webStorage } from '../support/web-storage.ts';

const RED = { layer: 'bricks', letter: 'd' } as const;
const wallOf = (bricks) => painted(emptyWall(), range(bricks), RED);
let counter = 0;

/** A tab of the browser whose storage is `shared`. The same `own` again is a reload. */
function openTab(shared: Storage | undefined, own = webStorage()) {
  const tab = {
    splits: 0,
    drafts: new Drafts({
      browser: storeOn(() => shared ?? JSON.parse('blocked')),
      tab: storeOn(() => own),
      newId: () => `id${counter++}`,
      now: () => counter++,
      onChange() {},
      onSplit: () => tab.splits++,
    }),
    draw: (...cells) => tab.drafts.open.edit(painted(tab.drafts.open.level, cells, RED)),
    reload: () => openTab(shared, own),
    shown: () => tab.drafts.open.level.bricks,
    listed: () => tab.drafts.list.map(({ levels }) => levels[0].bricks),
  };
  return tab;
}

describe('drafts', () => {
  it('all stay, through a copy, a new set, a reload and Undo', () => {
    const tab = openTab(webStorage());
    tab.draw(0);
    tab.drafts.add([wallOf(2), wallOf(9)]);
    tab.drafts.open.select(1);
    expect(tab.reload().shown()).toBe(9);
    tab.drafts.add([emptyWall()]);
    expect(tab.shown()).toBe(0);
    tab.draw(0, 1, 2);
    const reloaded = tab.reload();
    reloaded.drafts.open.undo();
    expect([reloaded.shown(), reloaded.reload().listed()]).toEqual([3, [3, 2, 1]]);
  });

  it('do not pile up from empty walls', () => {
    const tab = openTab(webStorage());
    for (const levels of [[wallOf(2)], [emptyWall('Ann')], [emptyWall()]]) tab.drafts.add(levels);
    expect(tab.listed()).toEqual([2]);
  });

  it('stay as they are when a copy with the same walls is edited', () => {
    const tab = openTab(webStorage());
    tab.drafts.add([wallOf(2)]);
    tab.drafts.add([wallOf(2)]);
    tab.draw(100);
    expect(tab.reload().listed()).toEqual([3, 2]);
  });

  it.each([true, false])('keep the work of two tabs, whether or not they hear of each other (%s)', (hears) => {
    const storage = webStorage();
    const first = openTab(storage);
    first.draw(0);
    const second = openTab(storage);
    second.draw(1, 2, 3);
    if (hears) first.drafts.refresh();
    first.draw(9);
    expect([first.reload().shown(), second.reload().shown(), first.splits]).toEqual([2, 4, 1]);
    expect(openTab(storage).listed()).toEqual([2, 4]);
  });

  it('keep the work of one tab when another wipes the wall', () => {
    const storage = webStorage();
    const first = openTab(storage);
    first.draw(0);
    openTab(storage).drafts.open.remove();
    first.drafts.refresh();
    expect(first.reload().shown()).toBe(1);
  });

  it('are followed by a tab that has drawn nothing, and once deleted are not brought back by another', () => {
    const storage = webStorage();
    const first = openTab(storage);
    first.draw(0);
    const idle = openTab(storage);
    first.draw(1);
    idle.drafts.refresh();
    expect([idle.shown(), idle.listed()]).toEqual([2, [2]]);
    idle.drafts.remove(idle.drafts.openName);
    first.drafts.refresh();
    expect([first.shown(), openTab(storage).listed()]).toEqual([0, []]);
  });

  it('never lose what a tab last drew, whatever another does meanwhile', () => {
    const action = fc.tuple(fc.nat(1), fc.constantFrom('draw', 'draw', 'hear', 'new', 'open'), fc.nat(5));
    const property = fc.property(fc.array(action, { maxLength: 30, size: 'max' }), (actions) => {
      const storage = webStorage();
      const tabs = [openTab(storage), openTab(storage)];
      const drawn: number[] = [];
      for (const [cell, [which, kind, choice]] of actions.entries()) {
        const { drafts, draw } = tabs[which];
        if (kind === 'hear') drafts.refresh();
        else if (kind === 'new') drafts.add([emptyWall()]);
        else if (kind === 'open') drafts.show(drafts.list[choice]?.name);
        else {
          draw(cell);
          drawn.push(cell);
        }
      }
      const grids = openTab(storage).drafts.list.map(({ levels }) => levels[0].grid);
      expect(drawn.filter((cell) => !grids.some((grid) => grid[cell] === RED.letter))).toEqual([]);
    });
    fc.assert(property, { seed: 1 });
  });

  it('stay in the page while the storage is full, and are stored once there is space', () => {
    const tab = openTab(webStorage({}, { characters: 1500 }));
    for (const bricks of [1, 2, 3]) tab.drafts.add([wallOf(bricks)]);
    tab.drafts.refresh();
    expect([tab.drafts.allKept, tab.listed()]).toEqual([false, [3, 2, 1]]);
    tab.drafts.show(tab.drafts.list[1].name);
    tab.drafts.remove(tab.drafts.list[2].name);
    expect([tab.drafts.allKept, tab.reload().listed()]).toEqual([true, [3, 2]]);
  });

  it('work, and say that they are not kept, where the storage is blocked', () => {
    const tab = openTab(undefined);
    tab.draw(0);
    tab.drafts.add([wallOf(2)]);
    expect([tab.drafts.allKept, tab.listed()]).toEqual([false, [2, 1]]);
  });

  it.each([
    ['space', Infinity],
    ['no space', 0],
  ])("take over release 2's draft and the one that it replaced, with %s to copy them", (_, characters) => {
    const old = { file: lbreakout2.write([wallOf(2), wallOf(5)]), current: 1, replaced: lbreakout2.write([wallOf(1)]) };
    const tab = openTab(webStorage({ '2up.draft': JSON.stringify(old) }, { characters }));
    for (const each of [tab, tab.reload()]) expect([each.shown(), each.listed()]).toEqual([5, [2, 1]]);
  });

  it('leave an entry that cannot be read as it is', () => {
    const damaged = { '2up.draft.a': '{"file":"what"}', '2up.draft.b': '{"file":7}', '2up.draft.c': '{' };
    const storage = webStorage(damaged);
    const tab = openTab(storage, webStorage({ '2up.openDraft': '"draft.a"' }));
    tab.draw(0);
    expect([tab.listed(), { ...storage }]).toMatchObject([[1], damaged]);
  });
});
