import './editor.css';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { unreachableBricks } from '../../../shared/games/breakout/levels/reach.ts';
import { LONGEST_LABEL, label } from '../../../shared/games/breakout/levels/text.ts';
import type { Level } from '../../../shared/match/setup.ts';
import type { PageProps } from '../../net/router.ts';
import { SiteBar } from '../../ui/Bar.tsx';
import { Choice, Switch } from '../../ui/Choice.tsx';
import { counted } from '../../ui/format.ts';
import { useListeners, useShortcuts, useTitle } from '../../ui/hooks.ts';
import { showToast } from '../../ui/Toast.tsx';
import { DraftList } from './DraftList.tsx';
import type { Draft } from './draft.ts';
import { ERASER, mirrorOf, painted, regionAt } from './edits.ts';
import { FIRST_BRUSH, Palette } from './Palette.tsx';
import { SetActions } from './SetActions.tsx';
import { TryWall } from './TryWall.tsx';
import { useDrafts } from './use-drafts.ts';
import { type Stroke, WallGrid } from './WallGrid.tsx';
import { WallList } from './WallList.tsx';

const TOOLS = ['brush', 'fill'] as const;

function problemWith({ bricks }: Level, unreachable: number): string {
  if (bricks === 0) return 'There is nothing to break yet, so this wall would be skipped.';
  if (unreachable === 0) return '';
  return `This wall cannot be finished: no ball can get to the ${counted(unreachable, 'brick')} striped in red.`;
}

/** A level's name is trimmed as it is stored, so the box keeps its own text for as long as that means the same. */
function LabelBox({ field, title }: { field: 'name' | 'author'; title: string }): JSX.Element {
  const draft = useDrafts().open;
  const [typed, setTyped] = useState('');
  const stored = draft.level[field];
  return (
    <label>
      {title}
      <input
        value={label(typed) === stored ? typed : stored}
        maxLength={LONGEST_LABEL}
        dir="auto"
        onInput={({ currentTarget: { value } }) => {
          setTyped(value);
          draft.edit({ ...draft.level, [field]: label(value) }, field);
        }}
      />
    </label>
  );
}

function useUndoKeys(draft: Draft, enabled: boolean): void {
  useListeners(
    (signal) => {
      const onKey = (event: KeyboardEvent): void => {
        const key = event.key.toLowerCase();
        if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
        event.preventDefault();
        if (key === 'y' || event.shiftKey) draft.redo();
        else draft.undo();
      };
      if (enabled) addEventListener('keydown', onKey, { signal });
    },
    [draft, enabled],
  );
}

/** `id` names a saved set to edit a copy of. */
export function EditorPage({ id }: PageProps): JSX.Element {
  const drafts = useDrafts();
  const draft = drafts.open;
  const [brush, setBrush] = useState(FIRST_BRUSH);
  const [tool, setTool] = useState<(typeof TOOLS)[number]>('brush');
  const [mirrored, setMirrored] = useState(false);
  const [trying, setTrying] = useState(false);
  const { level } = draft;
  const unreachable = useMemo(() => unreachableBricks(level.grid), [level]);
  const problem = problemWith(level, unreachable.length);
  const tryWall = level.bricks > 0 && (() => setTrying(true));
  useTitle('Wall editor');
  useUndoKeys(draft, !trying);
  useShortcuts(trying ? {} : { t: tryWall });

  function paint(touched: number[], stroke: Stroke): void {
    const starts = mirrored ? [...touched, ...touched.map(mirrorOf)] : touched;
    const cells = tool === 'fill' ? starts.flatMap((cell) => regionAt(draft.level, cell)) : starts;
    draft.edit(painted(draft.level, cells, stroke.erases ? ERASER : brush), stroke);
  }
  function stopTrying(cleared?: boolean): void {
    if (cleared !== undefined) showToast(cleared ? 'You cleared it.' : 'Out of lives.');
    setTrying(false);
  }

  if (trying) return <TryWall level={level} onClose={stopTrying} />;
  return (
    <>
      <SiteBar />
      <main class="page editor">
        <div class="workbench">
          <div class="tools">
            <h1>Wall editor</h1>
            <button type="button" class="try" aria-keyshortcuts="T" disabled={!tryWall} onClick={tryWall || undefined}>
              Try it
            </button>
          </div>
          <div class="tools">
            <Choice
              label="Tool"
              value={tool}
              options={TOOLS}
              name={(each) => (each === 'brush' ? 'Brush' : 'Fill')}
              onChange={setTool}
            />
            <Switch label="Mirror" on={mirrored} onChange={setMirrored} />
            <button type="button" disabled={!draft.canUndo} onClick={() => draft.undo()}>
              Undo
            </button>
            <button type="button" disabled={!draft.canRedo} onClick={() => draft.redo()}>
              Redo
            </button>
          </div>
          <WallGrid level={level} marked={unreachable} mirrored={mirrored} onPaint={paint} />
          <p role="status" class={unreachable.length > 0 ? 'bad' : ''}>
            {problem || `${counted(level.bricks, 'brick')} to break. A capsule goes inside a brick.`}
          </p>
          {!drafts.allKept && (
            <p role="alert" class="bad">
              This browser is not keeping your draft: its storage is full or blocked. Save or download it before you
              leave, or delete an old draft.
            </p>
          )}
          <p id="grid-help">
            Drag to paint, and with the right button to erase. Keys: arrows move, Space paints, Shift and an arrow
            draws, Delete erases, Ctrl+Z undoes, T tries the wall.
          </p>
        </div>
        <div class="stack">
          <Palette brush={brush} onChange={setBrush} />
          <div class="labels">
            <LabelBox field="name" title="Name" />
            <LabelBox field="author" title="Author" />
          </div>
          <WallList />
          <SetActions copyOf={id} />
          <DraftList />
        </div>
      </main>
    </>
  );
}
