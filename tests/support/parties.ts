// Parties on a real server.
import { seconds } from '../../shared/core/units.ts';
import { keyOf } from './arcade.ts';
import { until } from './processes.ts';

/** Timeouts for a fixture server, under which only a party's heats take time. */
export const QUICK_PARTY = {
  practice: seconds(0.5),
  standings: seconds(0.5),
  finalCall: seconds(4),
  finalResults: seconds(4),
  results: seconds(0.5),
};

export async function joinParty(arcade, code, options = {}) {
  const party = await arcade.join(code, options);
  return Object.assign(party, {
    stage: (stage) => until(() => party.state.stage === stage, `the stage ${stage}`, 120_000),
  });
}

/** A new party, with its organiser watching. */
export async function openParty(arcade, request = {}) {
  const { status, json } = await arcade.http('POST', '/api/parties', { key: keyOf('Org'), ...request });
  if (status !== 201) throw new Error(JSON.stringify(json));
  return {
    code: json.code as string,
    organiser: await joinParty(arcade, json.code, { key: keyOf('Org'), watch: true }),
  };
}
