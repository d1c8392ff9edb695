import { writeNumber } from '../../shared/core/varints.ts';
import type { Timeline } from './timeline.ts';

/** Each change of input from a step on, as far as any is known, encoded as `pace.inputs` is in a crowd. */
export function changesSince({ lanes }: Timeline, step: number, sent: readonly number[] = []): string {
  const bytes: number[] = [];
  let previous = 0;
  lanes.forEach(({ inputs, end }, player) => {
    for (let at = sent[player] ?? step; at < end; at++) {
      const input = inputs.at(at) ?? 0;
      if (input === (inputs.at(at - 1) ?? 0)) continue;
      for (const value of [player - previous, at - step, input]) writeNumber(bytes, value);
      previous = player;
    }
  });
  return Buffer.from(bytes).toString('base64');
}
