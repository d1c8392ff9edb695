import { seconds, TICKS_PER_PATCH } from '../../shared/core/units.ts';
import { BATCH_TICKS } from '../../shared/protocol/pacing.ts';
import { type PartyInfo, PartyState } from '../../shared/protocol/party-state.ts';
import { mirror } from '../../shared/sync/mirror.ts';
import type { Member } from '../people/members.ts';
import { type BoardCursor, Boards } from './boards.ts';
import type { Party } from './party.ts';
import { partyInfoOf, runReportOf, standingOf } from './party-info.ts';

/** Colyseus sends every phone a packet for each patch, so there are few. */
const PATCH_EVERY = seconds(0.5);
const REPORT_EVERY = seconds(1);

/** Decides what a party's members are sent, and when. Messages for single members are spread over the ticks. */
export class PartyPublisher {
  readonly state = new PartyState();
  private readonly writeInfo = mirror<PartyInfo>(PartyState, this.state);
  private readonly screens = new Map<Member, { session: string; cursor: BoardCursor }>();
  private boards?: Boards;
  private written = { at: 0, moment: '' };
  private revision = 0;
  /** Those who have yet to be sent their standing since it last changed. */
  private outdated: Member[] = [];

  constructor(private readonly party: Party) {}

  /** A change of this is sent at once. */
  private get moment(): string {
    const { stage, stretch, hold, finale, nextCode } = this.party;
    return `${stage} ${stretch} ${hold?.reason} ${finale?.phase} ${nextCode}`;
  }

  /** One beat of the party's clock. The server and the virtual-time tests both run this. */
  beat(sendPatch: () => void): void {
    for (let tick = 0; tick < TICKS_PER_PATCH; tick++) {
      this.party.tick();
      this.sendStandings();
      this.sendRuns();
      if (this.party.now % BATCH_TICKS === 0) this.sendBoards();
    }
    if (this.party.now - this.written.at >= PATCH_EVERY || this.moment !== this.written.moment) sendPatch();
  }

  /** Call just before each patch. */
  write(): void {
    this.writeInfo(partyInfoOf(this.party));
    this.written = { at: this.party.now, moment: this.moment };
  }

  sendStanding(member: Member): void {
    if (member.connected) this.party.deps.send(member.session, 'standing', standingOf(this.party, member));
  }

  sendBoardsTo(member: Member, wanted: boolean): void {
    if (wanted) this.screens.set(member, { session: member.session, cursor: new Map() });
    else this.screens.delete(member);
  }

  private sendStandings(): void {
    const { revision, attendance } = this.party;
    if (revision !== this.revision) this.outdated = attendance.members.all();
    this.revision = revision;
    const share = Math.ceil(attendance.members.connected / BATCH_TICKS) || 1;
    for (const member of this.outdated.splice(0, share)) this.sendStanding(member);
  }

  private sendRuns(): void {
    const { party } = this;
    const { inPlay: heat, now, deps } = party;
    if (!heat) return;
    for (const run of heat.runs.values()) {
      const { id, member } = run.guest;
      const isDue = (id + now) % REPORT_EVERY === 0 || run.mailSent !== run.mailbox.version;
      if (!isDue || !member?.present) continue;
      const withWorld = !member.paced || run.timeline.corrections !== run.correctionsSent;
      deps.send(member.session, 'run', runReportOf(party, heat, run, withWorld));
    }
  }

  private sendBoards(): void {
    const { stage, heat, attendance, deps } = this.party;
    const shown = stage === 'heat' && this.screens.size > 0 ? heat : undefined;
    if (this.boards?.heat !== shown) this.boards = shown && new Boards(shown);
    if (!this.boards) return;
    this.boards.review();
    for (const [member, { session, cursor }] of this.screens) {
      if (member.connected && member.session === session)
        deps.send(session, 'boards', this.boards.updatesFor(cursor, attendance.guests));
      else this.screens.delete(member);
    }
  }
}
