// Attacks, gifts, the raid and teams, among beginners and bots on the real Party, in virtual time and with paired seeds.
import { PHASE_LENGTHS } from '../../server/party/raid.ts';
import { dealTeams } from '../../server/party/teams.ts';
import { range, sum } from '../../shared/core/maths.ts';
import { between, roll, seededRng } from '../../shared/core/random.ts';
import { seconds, TICK_RATE } from '../../shared/core/units.ts';
import { Bots } from '../../shared/match/bots.ts';
import { InputCollector } from '../../shared/match/input-collector.ts';
import { HEAT_SECONDS } from '../../shared/protocol/party.ts';
import { RAID_PHASES, RAID_SECONDS } from '../../shared/protocol/raid.ts';
import { pointsFor } from '../../shared/standings/points.ts';
import { teamStandingsOf } from '../../shared/standings/teams.ts';
import { beginnerInputs } from '../support/beginner.ts';
import { virtualGuest } from '../support/virtual-guest.ts';
import { virtualParty } from '../support/virtual-party.ts';
import { atLeast, atMost, interval, mean, over, row, shareRow, within } from './report.ts';

const BEGINNER = -1;
/** The skills of a room's guests, in turn. */
const ROOMS = { mixed: [BEGINNER, 0, 1, 2], weak: [BEGINNER, BEGINNER, 0], strong: [2, 2, 1] };
const SIZES = [4, 30, 200];
/** So many guests are played for each row, in as many parties as that takes. */
const GUESTS_A_ROW = 200;

const countOf = (kind, { deliveries }) => deliveries.filter(({ parcel }) => parcel === kind).length;

const sizesOf = (guests) => (guests ? [guests] : SIZES);

/** A party of people with these skills. Each plays from the server's own world, which is the one that they would see. */
function partyOf(size, room, changes, seed) {
  const skills = range(size).map((at) => ROOMS[room][at % ROOMS[room].length]);
  const names = skills.map((_, at) => `Guest${at}`);
  const it = virtualParty({ heatSeconds: HEAT_SECONDS.default, ...changes }, names, { seed });

  function inputsOf({ match, guest }, skill) {
    const own = match.setup.seed + 101 * guest.id;
    if (skill === BEGINNER) return beginnerInputs(match, own);
    const collector = new InputCollector(match, own);
    return () => collector.inputs(() => skill);
  }

  /** Plays the next heat or the raid, and returns its runs. */
  function play(stage, isOver = () => it.party.stage !== stage) {
    while (it.party.stage !== stage) it.say('Org', 'next');
    const heat = it.party.inPlay;
    const runs = names.map((name) => heat.enter(it.guest(name)));
    const players = runs.map((run, at) => inputsOf(run, skills[at]));
    while (!isOver()) {
      it.wait(1 / 30);
      it.told.sent.length = 0;
      for (const [at, run] of runs.entries()) {
        while (!run.over && run.log.ticks < heat.clock) {
          run.receive(heat.clock, { step: run.log.ticks, inputs: players[at]() });
          run.advanceTo(heat.clock);
        }
      }
    }
    if (it.told.failed.length > 0) throw it.told.failed[0];
    return runs;
  }
  return { it, names, skills, play };
}

/** Equal values share the mean of their ranks. */
const ranksOf = (values) =>
  values.map((value) => sum(values.map((other) => (other < value ? 1 : other === value ? 0.5 : 0))));

/** Spearman's. */
function rankCorrelation(first, second) {
  const [a, b] = [first, second].map(ranksOf).map((ranks) => ranks.map((rank) => rank - mean(ranks)));
  const dot = (x, y) => sum(x.map((value, at) => value * y[at]));
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b)) || 0;
}

function playHeats(size, games, attacks, seed) {
  const { it, names, skills, play } = partyOf(size, 'mixed', { games: games.map(({ id }) => id), attacks }, seed);
  const heats = games.map(() =>
    play('heat').map(({ score, mailbox }, at) => ({
      ...{ score, isBeginner: skills[at] === BEGINNER },
      ...{ sent: mailbox.handled > 0, received: mailbox.size > 0 },
    })),
  );
  const places = names.map((name) => -it.party.standings.find(({ entrant }) => entrant === it.guest(name)).place);
  return { heats, correlation: rankCorrelation(skills, places) };
}

export function attacks({ games, guests, seeds }) {
  return sizesOf(guests).flatMap((size) => {
    const parties = range(seeds ?? Math.ceil(GUESTS_A_ROW / size));
    const [on, off] = [true, false].map((flag) => parties.map((seed) => playHeats(size, games, flag, seed + 1)));
    const [withAttacks, without] = [on, off].map((side) => mean(side.map(({ correlation }) => correlation)));
    const byGame = games.flatMap(({ id }, heat) => {
      const [all, before] = [on, off].map((side) => side.flatMap(({ heats }) => heats[heat]));
      const [beginners, asBefore] = [all, before].map((runs) => runs.filter(({ isBeginner }) => isBeginner));
      const usual = mean(asBefore.map(({ score }) => score));
      const gains = beginners.map(({ score }, at) => 100 + (100 * (score - asBefore[at].score)) / usual);
      const share = (name, runs, test, least) =>
        shareRow(`${size} guests, ${id}: ${name}, %`, runs.filter(test).length, runs.length, atLeast(least));
      return [
        share('both send and receive', all, ({ sent, received }) => sent && received, 80),
        share('beginners who send', beginners, ({ sent }) => sent, 60),
        row(
          `${size} guests, ${id}: a beginner's score against no attacks, %`,
          mean(gains),
          atLeast(100),
          interval(gains),
        ),
      ];
    });
    const name = `${size} guests: rank correlation of skill and place, against ${without.toFixed(2)} with no attacks`;
    return [...byGame, row(name, withAttacks / without, atLeast(0.85))];
  });
}

/**
 * One short heat comes first, as her strength follows the heats. Her last phase is then made endless, so that one raid
 * tells how it would have ended with every strength that luck could have given her.
 */
function playRaid(size, room, game, seed) {
  const { it, play } = partyOf(size, room, { games: [game.id], heatSeconds: 20, final: true, finale: 'raid' }, seed);
  const [least, most] = PHASE_LENGTHS.at(-1);
  let [strengths, early] = [[], 0];
  play('heat');
  const runs = play('final', () => {
    const { state, heat, damage, phase } = it.party.finale;
    if (state.phase === RAID_PHASES && strengths.length === 0) {
      const unit = (state.to - state.from) / between(seededRng(heat.setup.seed, RAID_PHASES), least, most);
      strengths = range(most - least + 1).map((luck) => state.from + unit * (least + luck));
      state.to = Number.MAX_SAFE_INTEGER;
    }
    if (heat.ticksLeft > seconds(RAID_SECONDS / 3)) early = damage;
    return phase === 'over';
  });
  const chanceWith = (damage) => (100 * strengths.filter((each) => each <= damage).length) / (most - least + 1);
  const gifts = sum(runs.map(({ mailbox }) => countOf('gift', mailbox)));
  return { won: chanceWith(it.party.finale.damage), early: chanceWith(early), gifts: gifts / size };
}

export function raid({ games, guests, seeds }) {
  return sizesOf(guests).flatMap((size) =>
    Object.keys(ROOMS).flatMap((room) => {
      const count = seeds ?? Math.ceil(GUESTS_A_ROW / 2 / size);
      const raids = range(count).map((seed) => playRaid(size, room, games[seed % games.length], seed + 1));
      const [won, early, gifts] = ['won', 'early', 'gifts'].map((field) => raids.map((each) => each[field]));
      const name = `${size} guests, ${room}`;
      return [
        row(`${name}: raids won, %`, mean(won), within(55, 80), count > 1 ? interval(won) : undefined),
        row(`${name}: of those, in the last third, %`, 100 - (100 * sum(early)) / sum(won), over(50)),
        row(`${name}: gifts for each guest`, mean(gifts)),
      ];
    }),
  );
}

/** One guest among bots plays on the browser's own feed, over a line that stalls for 1 s in every 10. */
function playStalling(size, game, seed) {
  const changes = { games: [game.id], heatSeconds: HEAT_SECONDS.default, bots: size - 1 };
  const it = virtualParty(changes, ['Ann'], { seed });
  it.say('Org', 'start');
  it.until('heat');
  const { simulation } = it.party.inPlay.enter(it.guest('Ann')).match;
  const run = it.party.inPlay.runs.get(it.guest('Ann'));
  const bots = new Bots(simulation, seed);
  const guest = virtualGuest(it, 'Ann', (world) => {
    bots.watch(world);
    return bots.input(world, 0, 1);
  });
  let [best, lost] = [0, 0];
  it.until('standings', () => {
    if ((it.party.now + 38 * seed) % seconds(10) === 0) guest.stall(1);
    guest.beat();
    const { score } = guest.frame.world.players[0];
    lost += Number(score < best);
    best = score;
  });
  const packets = guest.batches + it.heard('Ann', 'run').length + (2 * run.log.ticks) / TICK_RATE;
  return {
    lostPoints: lost > 0 || best !== run.score,
    attacks: countOf('attack', run.mailbox),
    warnings: guest.warnings,
    packets: (packets * TICK_RATE) / run.log.ticks,
  };
}

export function stalls({ games, guests, seeds = 3 }) {
  return sizesOf(guests).flatMap((size) => {
    const played = games.flatMap((game) =>
      range(size > 30 ? 1 : seeds).map((seed) => playStalling(size, game, seed + 1)),
    );
    const total = (field) => sum(played.map((each) => Number(each[field])));
    return [
      row(`${size} guests: heats in which a stalling guest lost a point`, total('lostPoints'), atMost(0)),
      row(
        `${size} guests: attacks on them with no warning, of ${total('attacks')}`,
        total('attacks') - total('warnings'),
        atMost(0),
      ),
      row(`${size} guests: their packets a second, but for pings`, total('packets') / played.length, atMost(11)),
    ];
  });
}

/** Each party is dealt into teams this many times. */
const DEALS = 50;

/** Every guest's results in a whole party. In the arena, beginners play as the weakest bot. */
function playToPodium(size, games, seed) {
  const { it, names, skills, play } = partyOf(size, 'mixed', { games: games.map(({ id }) => id), final: true }, seed);
  for (const _ of games) play('heat');
  it.until('final');
  it.wait(1);
  const [room] = names.map((name) => it.enterArena(name));
  while (!room.live) it.wait(0.5);
  for (const entrant of room.live.entrants)
    Object.assign(entrant, { member: undefined, bot: Math.max(0, skills[names.indexOf(entrant.name)]) });
  it.until('podium');
  return names.map((name, at) => ({ skill: skills[at], results: it.guest(name).results }));
}

/** Teams are dealt after the play, so gifts and the arena have not followed them. */
export function teams({ games, guests, seeds }) {
  return sizesOf(guests).flatMap((size) => {
    const parties = range(seeds ?? Math.max(2, Math.ceil(GUESTS_A_ROW / 2 / size))).map((seed) =>
      playToPodium(size, games, seed + 1),
    );
    const heats = games.length + 1;
    const luck = seededRng(size);
    function deal(party, count) {
      const left = [...party];
      return party.map((_, at) => ({ ...left.splice(roll(luck, left.length), 1)[0], team: at % count }));
    }
    /** As Shuffle does, for guests who have played the party `before`. */
    function shuffle(party, before, count) {
      const earlier = before.map(({ results }) => sum(results.map(({ points }) => points)));
      const list = party.map((guest, at) => ({ ...guest, earlierPoints: earlier[at] }));
      dealTeams({ list }, count, luck);
      return list;
    }
    function leadChanges(dealt) {
      const leaders = range(heats).map((heat) => teamStandingsOf(dealt, heat + 1).filter(({ place }) => place === 1));
      return new Set(leaders.map((rows) => rows.map(({ team }) => team).join())).size > 1;
    }
    /** Against the same scores without the beginner, whose being there changes everyone's points. */
    function isLowered(dealt) {
      const beginner = dealt.find(({ skill }) => skill === BEGINNER);
      const totalOf = (among) => {
        const points = range(heats).map((heat) => pointsFor(among.map(({ results }) => results[heat].score)));
        const entrants = among.map(({ team }, at) => ({ team, results: points.map((each) => ({ points: each[at] })) }));
        return teamStandingsOf(entrants, heats).find(({ team }) => team === beginner.team).points;
      };
      return totalOf(dealt) < totalOf(dealt.filter((guest) => guest !== beginner));
    }
    return [2, 4, 8]
      .filter((count) => size >= 2 * count)
      .flatMap((count) => {
        const deals = parties.map((party) => range(DEALS).map(() => deal(party, count)));
        const shuffles = parties.map((party, at) => range(DEALS).map(() => shuffle(party, parties.at(at - 1), count)));
        const [shares, shuffled] = [deals, shuffles].map((all) =>
          all.map((each) => (100 * each.filter(leadChanges).length) / DEALS),
        );
        const name = `${size} guests in ${count} teams`;
        return [
          row(`${name}: the lead changes after the first heat, %`, mean(shares), atLeast(50), interval(shares)),
          row(`${name}: the same when shuffled for a second party, %`, mean(shuffled), atLeast(50), interval(shuffled)),
          row(
            `${name}: deals in which a beginner lowers their team's result`,
            deals.flat().filter(isLowered).length,
            atMost(0),
          ),
        ];
      });
  });
}
