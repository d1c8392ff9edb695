import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import t from '#text/editor';
import { unreachableBricks } from '../../../shared/games/breakout/levels/reach.ts';
import { LONGEST_LABEL, label } from '../../../shared/games/breakout/levels/text.ts';
import type { Level } from '../../../shared/match/setup.ts';
import { letterOf } from '../../controls/keyboard.ts';
import type { PageProps } from '../../net/router.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice, Switch } from '../../ui/Choice.tsx';
import { classes } from '../../ui/classes.ts';
import { Problem, Stack } from '../../ui/Layout.tsx';
import { useListeners, useShortcuts } from '../../ui/listeners.ts';
import { Page } from '../../ui/Page.tsx';
import shared from '../../ui/shared.module.css';
import { showToast } from '../../ui/Toast.tsx';
import { paletteOf } from './brushes.ts';
import { DraftList } from './DraftList.tsx';
import type { Draft } from './draft.ts';
import s from './Editor.module.css';
import { ERASER, mirrorOf, type Paint, painted, regionAt } from './edits.ts';
import { Palette } from './Palette.tsx';
import { SetActions } from './SetActions.tsx';
import { TryWall } from './TryWall.tsx';
import { useDrafts } from './use-drafts.ts';
import { type Stroke, WallGrid } from './WallGrid.tsx';
import { WallList } from './WallList.tsx';

const TOOLS = ['brush', 'fill'] as const;

function statusOf({ bricks }: Level, unreachable: number): string {
  if (bricks === 0) return t.status.empty();
  return unreachable > 0 ? t.status.unreachable({ count: unreachable }) : t.status.fine({ count: bricks });
}

/** A level's name is trimmed as it is stored, so the box keeps its own text for as long as that means the same. */
function LabelBox({ field }: { field: 'name' | 'author' }): JSX.Element {
  const draft = useDrafts().open;
  const [typed, setTyped] = useState('');
  const stored = draft.level[field];
  return (
    <label class={s.label}>
      <small>{t.labels[field]()}</small>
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
        const key = letterOf(event);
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
  const [brush, setBrush] = useState<Paint>(() => paletteOf('bricks')[0]);
  const [tool, setTool] = useState<(typeof TOOLS)[number]>('brush');
  const [mirrored, setMirrored] = useState(false);
  const [trying, setTrying] = useState(false);
  const { level } = draft;
  const unreachable = useMemo(() => unreachableBricks(level.grid), [level]);
  const tryWall = level.bricks > 0 && (() => setTrying(true));
  useUndoKeys(draft, !trying);
  useShortcuts(trying ? {} : { t: tryWall });

  function paint(touched: number[], stroke: Stroke): void {
    const starts = mirrored ? [...touched, ...touched.map(mirrorOf)] : touched;
    const cells = tool === 'fill' ? starts.flatMap((cell) => regionAt(draft.level, cell)) : starts;
    draft.edit(painted(draft.level, cells, stroke.erases ? ERASER : brush), stroke);
  }
  function stopTrying(cleared?: boolean): void {
    if (cleared !== undefined) showToast(cleared ? t.trial.cleared() : t.trial.lost());
    setTrying(false);
  }

  if (trying) return <TryWall level={level} onClose={stopTrying} />;
  return (
    <Page title={t.title()} class={s.editor}>
      <Stack>
        <div class={s.tools}>
          <h1 class={s.first}>{t.title()}</h1>
          <Button data-tone="good" aria-keyshortcuts="T" disabled={!tryWall} onClick={tryWall || undefined}>
            {t.try()}
          </Button>
        </div>
        <div class={s.tools}>
          <Choice label={t.tool()} value={tool} options={TOOLS} name={(each) => t.tools[each]()} onChange={setTool} />
          <Switch class={s.first} label={t.mirror()} on={mirrored} onChange={setMirrored} />
          <div class={shared.row}>
            <Button disabled={!draft.canUndo} onClick={() => draft.undo()}>
              {t.undo()}
            </Button>
            <Button disabled={!draft.canRedo} onClick={() => draft.redo()}>
              {t.redo()}
            </Button>
          </div>
        </div>
        <WallGrid level={level} marked={unreachable} mirrored={mirrored} onPaint={paint} />
        <p role="status" class={s.note} data-tone={unreachable.length > 0 ? 'bad' : undefined}>
          {statusOf(level, unreachable.length)}
        </p>
        <Problem text={!drafts.allKept && t.drafts.storageFull()} />
        <p id="grid-help" class={classes(s.note, s.help)}>
          {t.grid.help()}
        </p>
      </Stack>
      <Stack class={s.side}>
        <Palette layer="bricks" paint={brush} onChange={setBrush} />
        <Palette layer="bonuses" paint={brush} onChange={setBrush} />
        <div class={shared.row}>
          <LabelBox field="name" />
          <LabelBox field="author" />
        </div>
        <WallList />
        <SetActions copyOf={id} />
        <DraftList />
      </Stack>
    </Page>
  );
}
