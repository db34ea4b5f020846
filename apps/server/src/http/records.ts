import type { IncomingMessage } from 'node:http';
import { PERSON_LIMITS, parseCode, type RefusalCode, refusal } from '@kings-corner/protocol';
import type { History, Standings } from '@kings-corner/protocol/person';
import type { Services } from '@kings-corner/room';
import compression from 'compression';
import { type Request, type RequestHandler, type Response, Router } from 'express';
import type { Limits } from '../limits.ts';
import { playersOf } from '../people/credit.ts';
import { standingsOf } from '../people/tallies.ts';
import { readGame, readResults, readResultsBefore, readRound } from '../store/room-store.ts';
import type { Store } from '../store/store.ts';

export interface RecordOptions {
  readonly store: Store;
  readonly services: Services;
  readonly limits: Limits;
  readonly addressOf: (request: IncomingMessage) => string;
}

/** 0, which no game or round has, for anything but a whole number. */
function numberFrom(text: unknown): number {
  return typeof text === 'string' && /^\d{1,9}$/.test(text) ? Number(text) : 0;
}

function refuse(response: Response, status: number, code: RefusalCode): void {
  response.status(status).json(refusal(code));
}

/** What a table has finished: its results, and the records of its rounds. */
export function recordRoutes({ store, services, limits, addressOf }: RecordOptions): Router {
  const { wrongGuesses } = limits;

  async function history(code: string, { query }: Request): Promise<History> {
    const before = numberFrom(query.before) || Number.POSITIVE_INFINITY;
    const { gamesPerPage } = PERSON_LIMITS;
    const earlier = await readResultsBefore(store, code, { before, most: gamesPerPage + 1 });
    const games = earlier.slice(0, gamesPerPage);
    return { games, next: earlier.length > games.length ? (games.at(-1)?.number ?? null) : null };
  }

  async function standings(code: string): Promise<Standings> {
    const results = await readResults(store, code);
    const room = await services.store.load(code, null);
    if (typeof room === 'string') return standingsOf(results);
    return standingsOf(results.map((result) => ({ ...result, players: playersOf(result, room) })));
  }

  function serve(find: (code: string, request: Request) => Promise<unknown>): RequestHandler {
    return async (request, response) => {
      const address = addressOf(request);
      const code = parseCode(String(request.params.code));
      if (await wrongGuesses.isSpent(address)) return refuse(response, 429, 'too-fast');
      if (!code || !(await store.load(code))) {
        await wrongGuesses.allows(address);
        return refuse(response, 404, 'unknown-table');
      }
      const found = await find(code, request);
      if (!found) return refuse(response, 404, 'no-game');
      response
        .set('Cache-Control', 'no-store')
        .type('json')
        .send(JSON.stringify(found, null, 2));
    };
  }

  return Router()
    .use('/api/tables', compression())
    .get('/api/tables/:code/history', serve(history))
    .get('/api/tables/:code/standings', serve(standings))
    .get(
      '/api/tables/:code/games',
      serve(async (code) =>
        (await readResults(store, code))
          .filter(({ ending }) => ending !== 'abandoned')
          .map(({ number, endedAt, scoring, teams }) => ({ number, endedAt, scoring, teams })),
      ),
    )
    .get(
      '/api/tables/:code/games/:game{/rounds/:round}',
      serve((code, { params }) => {
        const game = numberFrom(params.game);
        if (params.round === undefined) return readGame(store, code, game);
        return readRound(store, code, { game, round: numberFrom(params.round) });
      }),
    );
}
