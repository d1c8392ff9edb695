import { replayOf } from '../../server/persistence/match-record.ts';
import { readReplay } from '../../shared/replay/file.ts';
import { verify } from '../../shared/replay/verify.ts';
import { fixtureGames } from '../support/fixture-games.ts';
import { virtualParty } from '../support/virtual-party.ts';

export const THREE = ['Ann', 'Bo', 'Cy'];
export const SIX = [...THREE, 'Di', 'Ed', 'Flo'];
export const descending = (names) => Object.fromEntries(names.map((name, index) => [name, 100 - index]));

export function started(changes = {}, names = THREE, options = {}) {
  const party = virtualParty(changes, names, options);
  party.say('Org', 'start');
  return party;
}

export function verifiedScore({ match, log, guest, mailbox }) {
  const sentBy = { senders: mailbox.senders.map(String), senderIds: mailbox.senders };
  const file = replayOf({ id: '', match, log, entrants: [guest], sentBy }, 0);
  const { problem, scores } = verify(readReplay(Buffer.from(file), fixtureGames));
  return problem ?? scores[0];
}
