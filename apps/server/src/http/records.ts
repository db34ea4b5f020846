// What a table has finished: its results, and the records of its rounds.
import type { IncomingMessage } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { PERSON_LIMITS, parseCode, type RefusalCode, refusal } from '@kings-corner/protocol';
import type { Room } from '@kings-corner/room';
import { roundAlone } from '@kings-corner/rules/recording';
import compression from 'compression';
import { type Request, type RequestHandler, type Response, Router } from 'express';
import type { Limits } from '../limits.ts';
import { identify } from '../people/caller.ts';
import { mayRead } from '../people/tables.ts';
import { followSecret } from '../people/tickets.ts';
import { readDeviceRounds } from '../store/device-rounds.ts';
import { formerPeople } from '../store/former-members.ts';
import { historyOf } from '../store/games.ts';
import { type GameRef, gameOfReview, readGame, readRound, reviewIdOf } from '../store/rounds.ts';
import { gamesOfSeason, pastSeasons, seasonOf } from '../store/seasons.ts';
import { seatsOf } from '../store/seats.ts';
import type { Store } from '../store/store.ts';
import { standingsOf } from '../store/totals.ts';
import { sendCalendar } from './calendar.ts';
import { tokensOf } from './device-cookie.ts';
import { isOwnOrigin } from './origin.ts';
import { parseReader, resultsCsv } from './results-csv.ts';

const { gamesPerPage, mostGamesPerPage } = PERSON_LIMITS;
/** Above any game's number. */
const NO_END = 1e9;

export interface RecordOptions {
  readonly store: Store;
  readonly limits: Limits;
  readonly cookie: string;
  readonly publicUrl: URL | null;
  readonly addressOf: (request: IncomingMessage) => string;
}

/** 0, which no game or round has, for anything but a whole number. */
function numberFrom(text: unknown): number {
  return typeof text === 'string' && /^\d{1,9}$/.test(text) ? Number(text) : 0;
}

function idFrom(text: unknown): string | undefined {
  return typeof text === 'string' && /^\w{1,36}$/.test(text) ? text : undefined;
}

function refuse(response: Response, status: number, code: RefusalCode): void {
  response.status(status).json(refusal(code));
}

function sendFound(response: Response, found: unknown): void {
  if (found) response.type('json').send(JSON.stringify(found, null, 2));
  else refuse(response, 404, 'no-game');
}

interface Asked extends GameRef {
  readonly room: Room;
}

type Find = (asked: Asked, request: Request) => Promise<unknown>;
type Answer = (asked: Asked, request: Request, response: Response) => Promise<void>;

export function recordRoutes(options: RecordOptions): Router {
  const { store, limits, cookie, publicUrl, addressOf } = options;
  const { db } = store;

  /** Those of a program's secret, and of a page's device. */
  async function keysAt(code: string, request: Request): Promise<string[]> {
    const [, secret] = /^Bearer +([\w-]+)$/i.exec(request.get('authorization') ?? '') ?? [];
    const shown = secret ? [await followSecret(db, code, secret)] : [];
    const isOwnPage = isOwnOrigin(request.headers, publicUrl);
    const caller = isOwnPage ? await identify(db, tokensOf(request, cookie)) : null;
    const held =
      caller !== 'signed-out' && caller?.device ? await seatsOf(db, caller.device, code) : [];
    return [...shown, ...held].map(({ key }) => key);
  }

  async function gameAskedFor({ params }: Request): Promise<GameRef | undefined> {
    if (params.review !== undefined) return gameOfReview(db, idFrom(params.review) ?? '');
    const code = parseCode(String(params.code));
    return code ? { code, game: numberFrom(params.game) } : undefined;
  }

  function atTable(answer: Answer): RequestHandler {
    return async (request, response) => {
      response.set('Cache-Control', 'no-store');
      const address = addressOf(request);
      if (await limits.wrongGuesses.isSpent(address)) return refuse(response, 429, 'too-fast');
      const game = await gameAskedFor(request);
      const room = game ? await store.rooms.load(game.code, null) : 'unknown-table';
      if (!game || room === 'unknown-table') {
        await limits.wrongGuesses.allows(address);
        return refuse(response, 404, 'unknown-table');
      }
      // It may be locked, and nobody can tell.
      if (room === 'unreadable-table') return refuse(response, 503, room);
      return answer({ ...game, room }, request, response);
    };
  }

  function forReaders(answer: Answer): RequestHandler {
    return atTable(async (asked, request, response) => {
      const { room } = asked;
      const keys = room.settings.locked ? await keysAt(room.code, request) : [];
      if (!mayRead(room, keys)) return refuse(response, 403, 'locked');
      return answer(asked, request, response);
    });
  }

  function serve(find: Find): RequestHandler {
    return forReaders(async (asked, request, response) =>
      sendFound(response, await find(asked, request)),
    );
  }

  const history = serve(async ({ code, room }, { query }) => {
    const games =
      query.season === undefined ? { from: 0 } : gamesOfSeason(room, numberFrom(query.season));
    if (!games) return null;
    const before = Math.min(numberFrom(query.before) || NO_END, games.before ?? NO_END);
    const most = Math.min(numberFrom(query.limit) || gamesPerPage, mostGamesPerPage);
    return historyOf(db, code, { ...games, before, most });
  });

  const spreadsheet = forReaders(async ({ room }, { query }, response) => {
    const reader = parseReader(query);
    if (!reader) return refuse(response, 400, 'bad-intent');
    response.attachment('kings-corner-results.csv');
    await pipeline(resultsCsv(db, room, reader), response);
  });

  const calendar = atTable(async ({ room }, request, response) => {
    const keys = await keysAt(room.code, request);
    if (!room.members.some(({ key }) => keys.includes(key)))
      return refuse(response, 403, 'not-a-member');
    if (!room.gameNight) return refuse(response, 404, 'no-game');
    const now = store.clock.now();
    return sendCalendar({ request, response }, room, room.gameNight, { publicUrl, now });
  });

  const rounds = serve((game, { params: { round } }) =>
    round === undefined ? readGame(db, game) : readRound(db, game, numberFrom(round)),
  );

  /** Any other id goes on to `rounds`, which counts and refuses wrong guesses. */
  const deviceRounds: RequestHandler = async (request, response, next) => {
    const { review, round } = request.params;
    if (await limits.wrongGuesses.isSpent(addressOf(request))) return next();
    const record = await readDeviceRounds(db, { review: idFrom(review) ?? '' });
    if (!record) return next();
    response.set('Cache-Control', 'no-store');
    sendFound(response, round === undefined ? record : roundAlone(record, numberFrom(round)));
  };

  return Router()
    .use(['/api/tables', '/api/reviews'], compression())
    .get('/api/tables/:code/history', history)
    .get('/api/tables/:code/results.csv', spreadsheet)
    .get(
      '/api/tables/:code/seasons{/:season}',
      serve(({ room }, { params: { season } }) =>
        season === undefined ? pastSeasons(db, room) : seasonOf(db, room, numberFrom(season)),
      ),
    )
    .get(
      '/api/tables/:code/standings',
      serve(({ code }) => standingsOf(db, code)),
    )
    .get(
      '/api/tables/:code/former',
      serve(({ code }, { query }) => formerPeople(db, code, idFrom(query.before))),
    )
    .get(
      '/api/tables/:code/games/:game/review',
      serve(async (game) => {
        const id = await reviewIdOf(db, game);
        return id && { id };
      }),
    )
    .get('/api/tables/:code/calendar.ics', calendar)
    .get('/api/tables/:code/games/:game{/rounds/:round}', rounds)
    .get('/api/reviews/:review{/rounds/:round}', deviceRounds, rounds);
}
