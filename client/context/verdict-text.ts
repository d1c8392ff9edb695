import t from '#text/results';
import { nameFor, say } from '../../shared/text/catalogue.ts';
import { formatNumber } from '../../shared/text/locale.ts';
import { teamName } from '../../shared/text/team-name.ts';
import type { Room } from '../model/room/room.ts';
import type { Verdict } from '../model/room/verdict.ts';
import { verdictOf } from '../model/room/verdict.ts';

/** A verdict in words. `figures` is such as "Rounds: 2 - 1.", or empty where the scores say it all. */
export function verdictText({
  outcome,
  why,
  decider,
  ranking,
}: Verdict): Record<'headline' | 'why' | 'figures', string> {
  const counts = ranking.map((seat) => formatNumber(decider?.counts[seat] ?? 0)).join(' - ');
  return {
    headline: outcome.kind === 'teamWins' ? t.teamWins({ team: teamName(outcome.team) }) : say(t.outcome, outcome),
    why: why.map((reason) => say(t.why, reason)).join(' '),
    figures: decider ? t.figures({ label: decider.label, counts }) : '',
  };
}

/** The result and the scores, for a screen reader. Empty until there is one. */
export function spokenResult(room: Room): string {
  if (room.info.phase !== 'results') return '';
  const { entrants } = room.info.match;
  const read = room.format.crowd ? entrants.filter(({ sessionId }) => sessionId === room.sessionId) : entrants;
  const scores = read.map(({ name, score }) => `${nameFor(name)}: ${formatNumber(score)}.`);
  return [...Object.values(verdictText(verdictOf(room))), ...scores].join(' ');
}
