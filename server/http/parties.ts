import { type Request, Router } from 'express';
import t from '#text/spreadsheets';
import type { PartyResults, PartySummary } from '../../shared/protocol/party.ts';
import { NewParty } from '../../shared/protocol/party-requests.ts';
import { teamName } from '../../shared/text/team-name.ts';
import { createParty } from '../colyseus/directory.ts';
import { parseOrRefuse, Refusal } from '../core/refusal.ts';
import { digest } from '../core/secrets.ts';
import type { Services } from '../process/services.ts';
import { readResults, resultsAmong, resultsRevision } from '../store/results.ts';
import { shareBase } from './address.ts';
import { type CsvRow, csvFile } from './csv.ts';
import { amongIds, byId } from './from-database.ts';
import type { Limit } from './limits.ts';
import type { RoomFinder } from './room-finder.ts';
import { jsonFile, type StoredFile, serveStoredFile } from './stored-files.ts';

function tableOf({ kind, heats, standings, teams, finalists }: PartyResults): CsvRow[] {
  const { scoreIn, pointsIn } = t.results;
  const columns = heats.flatMap(({ game, mode }, index) =>
    [scoreIn, pointsIn].map((heading) => heading({ kind: mode ?? kind ?? 'party', number: index + 1, game })),
  );
  const teamCells = (team: number | null): CsvRow =>
    teams.filter((each) => each.team === team).flatMap((each) => [teamName(each.team), each.place, each.points]);
  return [
    [
      ...[t.results.place(), t.results.name(), t.results.points(), ...columns],
      ...(finalists > 0 ? [t.results.final()] : []),
      ...(teams.length > 0 ? [t.results.team(), t.results.teamPlace(), t.results.teamPoints()] : []),
    ],
    ...standings.map(({ place, name, points, heats, team }, row) => [
      ...[place, name, points],
      ...heats.flatMap((heat) => [heat?.score ?? null, heat?.points ?? null]),
      ...(finalists > 0 ? [row < finalists ? place : null] : []),
      ...teamCells(team),
    ]),
  ];
}

export const spreadsheet = (results: PartyResults): Promise<StoredFile> =>
  csvFile(`2up-results-${results.playedAt.slice(0, 10)}.csv`, tableOf(results));

/** `newRooms` is shared with rooms. */
export function partyRoutes(services: Services, find: RoomFinder, newRooms: Limit): Router {
  async function summaryOf(request: Request, typed: string, given = false): Promise<PartySummary> {
    const { code, party } = await find(request, typed, { given });
    if (!party) throw new Refusal('codeOfRoom', { code });
    return { code, url: `${shareBase(request, services.settings)}/r/${code}`, ...party };
  }

  const resultsAs = (toFile: (results: PartyResults) => StoredFile | Promise<StoredFile>) =>
    serveStoredFile({
      version: (id) => byId(services, id, resultsRevision),
      async load(id) {
        const results = await byId(services, id, readResults);
        return results && toFile(results);
      },
      ifMissing: 'noSuchResults',
    });

  return Router()
    .post('/parties', async (request, response) => {
      const { key, ...changes } = parseOrRefuse(NewParty, request.body ?? {});
      await newRooms.spend(request);
      const { code } = await createParty({ organiserKey: digest(key), changes }, services);
      response.status(201).json(await summaryOf(request, code, true));
    })
    .get('/parties/:code', async (request, response) => {
      response.json(await summaryOf(request, request.params.code));
    })
    .get('/results', amongIds(services, resultsAmong))
    .get('/results/:id.csv', resultsAs(spreadsheet))
    .get('/results/:id', resultsAs(jsonFile));
}
