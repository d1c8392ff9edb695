import { approach } from '../../shared/core/maths.ts';
import { type Note, notesOf, STEPS_PER_BAR, type Tune } from './tunes/notation.ts';

/** How much faster a tune is at full intensity. */
const HURRY = 0.16;
/** The most that intensity changes from one bar to the next, so that the tempo never lurches. */
const MAX_CHANGE = 0.25;

/** Steps through a tune for ever, on whatever clock its caller has. */
export class Sequencer {
  /** When the next step is due, in seconds. */
  time = 0;
  /** How often the tune has come to its end. */
  loops = 0;
  /** The length of a step at the tune's own tempo. */
  readonly stepSeconds: number;
  private readonly steps: Note[][];
  private readonly loopStart: number;
  private position = 0;
  private level?: number;

  /** `intensity` is asked once a bar. */
  constructor(
    private readonly tune: Tune,
    private readonly intensity: () => number,
  ) {
    const intro = tune.intro?.flatMap(notesOf) ?? [];
    this.steps = [...intro, ...tune.sections.flatMap(notesOf)];
    this.loopStart = intro.length;
    this.stepSeconds = (4 * 60) / tune.tempo / STEPS_PER_BAR;
  }

  /** Every note of the tune, in the order of playing. */
  get notes(): Note[] {
    return this.steps.flat();
  }

  /** The notes that start at `time`, which then moves on by a step. */
  next(): Note[] {
    const { position } = this;
    if (position % STEPS_PER_BAR === 0) {
      const wanted = this.intensity();
      this.level = approach(this.level ?? wanted, wanted, MAX_CHANGE);
    }
    const level = this.level ?? 0;
    const swing = (this.tune.swing ?? 0) * (position % 4 < 2 ? 1 : -1);
    this.time += (this.stepSeconds * (1 + swing)) / (1 + HURRY * level);
    if (++this.position === this.steps.length) {
      this.position = this.loopStart;
      this.loops++;
    }
    return this.steps[position].filter(({ from }) => from <= level);
  }
}
