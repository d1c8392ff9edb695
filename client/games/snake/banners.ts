import { FIELD_WIDTH, seconds } from '../../../shared/core/units.ts';
import { mapOf } from '../../../shared/games/snake/board.ts';
import { quotaOf, secondsLeft, timeBonusOf } from '../../../shared/games/snake/rounds.ts';
import { isAlive, Phase } from '../../../shared/games/snake/world.ts';
import { Outcome } from '../../../shared/match/outcome.ts';
import { banner, colourOf } from '../../kit/decor.ts';
import type { Colour } from '../../kit/palette.ts';
import type { Pen } from '../../kit/view.ts';
import { HUNGRY } from './margins.ts';
import type { SnakeFrame } from './snakes.ts';

/** A banner waits this long after a crash, and clears this long before a start, so that neither is hidden. */
const CLEAR_VIEW = seconds(0.7);

function announceResult(pen: Pen, frame: SnakeFrame): void {
  const { confirmed: world, config, tuning, me } = frame;
  const survivor = world.players.findIndex(isAlive);
  if (config.mode === 'solo') {
    banner(pen, frame, world.eaten >= tuning.quota ? `${tuning.quota} APPLES!` : 'FULL BOARD!', [], 'lime');
  } else if (config.mode === 'coop') {
    banner(pen, frame, 'STAGE CLEAR', [`TIME BONUS ${timeBonusOf(world, tuning)} EACH`], 'lime');
  } else if (world.tick < world.endedAt + CLEAR_VIEW) return;
  else if (survivor < 0) banner(pen, frame, 'NO SURVIVORS', [], 'grey');
  else
    banner(
      pen,
      frame,
      survivor === me ? 'YOU SURVIVE' : `PLAYER ${survivor + 1} SURVIVES`,
      [],
      colourOf(frame, survivor),
    );
}

function announceRound(pen: Pen, frame: SnakeFrame): void {
  const { world, config, tuning } = frame;
  const title = `${config.mode === 'coop' ? 'STAGE' : 'ROUND'} ${world.stage + 1}: ${mapOf(world, tuning).name.toUpperCase()}`;
  banner(pen, frame, title, [goalOf(frame)]);
}

function goalOf({ world, config, tuning }: SnakeFrame): string {
  if (config.mode === 'coop') return `${quotaOf(world, tuning)} APPLES IN ${secondsLeft(world)} SECONDS`;
  if (tuning.rounds === 1) return 'OUTLIVE THEM ALL';
  const tied = world.players.some(({ score }) => score >= tuning.target);
  return tied ? 'TIE BREAK' : `FIRST TO ${tuning.target} POINTS`;
}

/** A line that leaves the board in view, for while snakes may be moving. */
function hintOf(frame: SnakeFrame): [string, Colour] | undefined {
  const { world, config, tuning, me } = frame;
  const left = world.deadline - world.tick;
  if (config.mode === 'heat') return undefined;
  if (config.mode === 'solo') {
    const waits = me >= 0 && world.countdown === 0 && world.players[me].phase === Phase.waiting;
    if (waits) return ['STEER TO START', 'white'];
    return secondsLeft(world) <= HUNGRY ? ['EAT OR STARVE', 'red'] : undefined;
  }
  if (world.tick < world.beganAt) return [goalOf(frame), 'white'];
  const closing = config.mode === 'versus' && left > 0 && left <= tuning.warningTime;
  return closing ? ['THE WALLS ARE COMING', 'red'] : undefined;
}

export function drawBanners(pen: Pen, frame: SnakeFrame): void {
  const { world, confirmed, config } = frame;
  if (confirmed.outcome !== Outcome.open) {
    if (config.mode === 'coop' && confirmed.endedAt === 0 && confirmed.lives > 0)
      banner(pen, frame, 'TIME UP', [], 'red');
  } else if (confirmed.endedAt > 0) announceResult(pen, frame);
  else if (world.stage > 0 && world.tick < world.beganAt - CLEAR_VIEW) announceRound(pen, frame);
  else {
    const [hint, colour] = hintOf(frame) ?? [];
    if (hint) pen.text(hint, FIELD_WIDTH / 2, 32, { size: 16, colour, alpha: 0.85 });
  }
}
