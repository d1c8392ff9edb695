// Every set that is being drawn in this browser. Each has its own entry in the storage, and a tab never writes over
// what it has not seen, so two tabs cannot undo each other's work.

import { hashOf } from '../../../shared/core/hash.ts';
import { clamp } from '../../../shared/core/maths.ts';
import { readText } from '../../../shared/games/breakout/levels/format.ts';
import type { Level } from '../../../shared/match/setup.ts';
import { DRAFT_PREFIX, RELEASE_2_DRAFT, type StoredDraft } from '../../storage/drafts.ts';
import type { Store } from '../../storage/store.ts';
import { Draft, sameLevels, type Walls } from './draft.ts';
import { emptyWall } from './edits.ts';

/** In the tab's own storage: the name of the draft that it has open. */
const OPEN = 'openDraft';

export interface ListedDraft extends StoredDraft {
  name: string;
  levels: readonly Level[];
  /** False if the storage is full or blocked, so that only this page has it. */
  isKept: boolean;
  /** The file that the storage had under its name when this page last read or wrote it. */
  stored?: string;
}

export interface Surroundings {
  browser: Store;
  tab: Store;
  newId(): string;
  now(): number;
  onChange(): void;
  /** Another tab changed the open draft too, so this tab's version has become a draft of its own. */
  onSplit(): void;
}

function levelsIn(file: string): readonly Level[] | undefined {
  try {
    return readText(file).levels;
  } catch {
    return undefined;
  }
}

const isBlank = (levels: readonly Level[]): boolean => sameLevels(levels, [emptyWall(levels[0].author)]);

export class Drafts {
  /** The one in the editor. */
  open!: Draft;
  openName = '';
  private readonly known = new Map<string, ListedDraft>();
  /** The open draft's file as this tab last saw it in the storage. */
  private seen?: string;

  /** Opens this tab's draft, or in a new tab the latest. */
  constructor(private readonly world: Surroundings) {
    this.readAll();
    this.takeOverRelease2();
    const own = world.tab.read(OPEN, '');
    this.show(own || this.list[0]?.name);
  }

  /** The latest first. */
  get list(): ListedDraft[] {
    return [...this.known.values()].sort((a, b) => b.editedAt - a.editedAt);
  }

  get allKept(): boolean {
    return this.list.every(({ isKept }) => isKept);
  }

  /** Without a name, or with one that is gone, shows an empty wall. */
  show(name?: string): void {
    const draft = this.known.get(name ?? '');
    this.begin(draft ?? { levels: [emptyWall()], current: 0 }, draft?.name);
    this.world.onChange();
  }

  /** Opens these walls as another draft. One that has the same walls stays as it is, whatever is done to them. */
  add(levels: readonly Level[]): void {
    this.begin({ levels, current: 0 });
    this.keep();
  }

  remove(name: string): void {
    this.world.browser.remove(name);
    this.known.delete(name);
    this.writeUnkept();
    if (name === this.openName) this.show(this.list[0]?.name);
    else this.world.onChange();
  }

  /** Takes in what other tabs have done. A tab that has drawn nothing follows them. */
  refresh(): void {
    const isChanged = this.isChangedElsewhere();
    this.readAll();
    const isDeleted = !this.known.has(this.openName);
    if (isChanged && (isDeleted || !this.open.hasHistory)) this.show(this.openName);
    else if (isChanged) this.keep();
    else this.world.onChange();
  }

  private begin({ levels, current }: Walls, name?: string): void {
    this.open = new Draft({ levels, current }, () => this.keep());
    this.takeName(name);
  }

  private takeName(name = DRAFT_PREFIX + this.world.newId()): void {
    this.openName = name;
    this.seen = this.known.get(name)?.stored;
    this.world.tab.write(OPEN, name);
  }

  private storedFile(name: string): string | undefined {
    return this.world.browser.read<Partial<StoredDraft>>(name, {}).file;
  }

  private isChangedElsewhere(): boolean {
    return this.storedFile(this.openName) !== this.seen;
  }

  private keep(): void {
    const { world } = this;
    if (this.isChangedElsewhere()) {
      const former = this.openName;
      this.known.delete(former);
      this.readAll();
      this.takeName();
      if (this.known.has(former)) world.onSplit();
    }
    const [name, { file, walls }] = [this.openName, this.open];
    const before = this.known.get(name);
    if (before || !isBlank(walls.levels)) {
      const editedAt = before?.file === file ? before.editedAt : world.now();
      this.write({ name, file, editedAt, ...walls });
    }
    this.seen = this.storedFile(name);
    world.onChange();
  }

  private write(draft: Omit<ListedDraft, 'isKept'>): boolean {
    const { name, file, current, editedAt } = draft;
    const isKept = this.world.browser.write(name, { file, current, editedAt } satisfies StoredDraft);
    this.known.set(name, { ...draft, isKept, stored: this.storedFile(name) });
    return isKept;
  }

  /** There may be space for them now. One whose entry another tab has changed takes a new name. */
  private writeUnkept(): void {
    for (const draft of this.list.filter(({ isKept }) => !isKept)) {
      if (draft.name === this.openName) this.keep();
      else {
        this.known.delete(draft.name);
        this.write(
          this.storedFile(draft.name) === draft.stored ? draft : { ...draft, name: DRAFT_PREFIX + this.world.newId() },
        );
      }
    }
  }

  /** What this page alone has is left as it is. So is an entry that cannot be read, which is not listed. */
  private readAll(): void {
    const { browser } = this.world;
    for (const name of new Set([
      ...this.known.keys(),
      ...browser.names().filter((each) => each.startsWith(DRAFT_PREFIX)),
    ])) {
      const before = this.known.get(name);
      if (before?.isKept === false) continue;
      const { file = '', current = 0, editedAt = 0 } = browser.read<Partial<StoredDraft>>(name, {});
      const levels = before?.file === file ? before.levels : levelsIn(file);
      if (!levels) this.known.delete(name);
      else {
        const wall = clamp(current, 0, levels.length - 1);
        this.known.set(name, { name, file, levels, current: wall, editedAt, isKept: true, stored: file });
      }
    }
  }

  /** The old entry stays until both drafts are safe. Their names follow from their walls, so this can be repeated. */
  private takeOverRelease2(): void {
    const { browser, now } = this.world;
    const {
      file,
      current = 0,
      replaced,
    } = browser.read<Partial<StoredDraft> & { replaced?: string }>(RELEASE_2_DRAFT, {});
    const earlier = [
      { file: replaced ?? '', current: 0, editedAt: now() - 1 },
      { file: file ?? '', current, editedAt: now() },
    ];
    const kept = earlier.map((draft) => {
      const [name, levels] = [DRAFT_PREFIX + hashOf(draft.file), levelsIn(draft.file)];
      if (!levels || isBlank(levels) || this.known.has(name)) return true;
      return this.write({ ...draft, name, levels, current: clamp(draft.current, 0, levels.length - 1) });
    });
    if (kept.every(Boolean)) browser.remove(RELEASE_2_DRAFT);
  }
}
