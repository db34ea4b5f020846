// POST api/person/CALL. See docs/people.md.

import type { IncomingMessage } from 'node:http';
import { PAGE_HEADER } from '@kings-corner/protocol';
import type { PersonRefusal } from '@kings-corner/protocol/person';
import { isPersonCall, parseRequest } from '@kings-corner/protocol/person-requests';
import {
  type ErrorRequestHandler,
  json,
  type RequestHandler,
  type Response,
  Router,
} from 'express';
import { type PeopleOptions, serveCall } from '../people/calls.ts';
import { browserOf, cookieName, formatCookie, pageSchema } from './device-cookie.ts';
import { isOwnOrigin } from './origin.ts';

const LARGEST_BODY = '64kb';

const STATUS: Partial<Record<PersonRefusal, number>> = {
  'bad-request': 400,
  'bad-name': 400,
  'wrong-origin': 403,
  'too-fast': 429,
  unavailable: 503,
};

export interface PersonRouteOptions extends PeopleOptions {
  readonly publicUrl: URL | null;
  readonly addressOf: (request: IncomingMessage) => string;
}

function refuse(response: Response, code: PersonRefusal, detail?: string): void {
  response.status(STATUS[code] ?? 409).json({ code, detail });
}

export function personRoutes(options: PersonRouteOptions): Router {
  const { store, limits, publicUrl, addressOf, log } = options;

  const guard: RequestHandler = async (request, response, next) => {
    response.set('Cache-Control', 'no-store');
    if (!isOwnOrigin(request.headers, publicUrl)) refuse(response, 'wrong-origin');
    else if (await limits.personCalls.allows(addressOf(request))) next();
    else refuse(response, 'too-fast');
  };

  const onBadBody: ErrorRequestHandler = (_error, _request, response, _next) =>
    refuse(response, 'bad-request', `Send a JSON object of at most ${LARGEST_BODY}`);

  const serve: RequestHandler = async (request, response) => {
    const { call } = request.params;
    if (!isPersonCall(call)) return refuse(response, 'bad-request', 'There is no such call');
    // No page of another site can send this header, since no preflight is ever agreed to.
    const page = pageSchema.safeParse(request.get(PAGE_HEADER)).data;
    if (!page) return refuse(response, 'bad-request', `${PAGE_HEADER}: must be the page’s base`);
    const parsed = parseRequest(call, request.body);
    if (!parsed.ok) return refuse(response, parsed.code, parsed.detail);

    const name = await cookieName(store);
    const browser = browserOf(request, name, page);
    const from = { browser, address: addressOf(request) };
    const answer = await serveCall(call, parsed.request, from, options);
    if (browser.hasCookie || answer === 'no-cookie') {
      response.set('Set-Cookie', formatCookie(name, call === 'forget' ? null : browser.key, page));
    }
    if (typeof answer === 'string') refuse(response, answer);
    else response.json(answer);
  };

  const onFailure: ErrorRequestHandler = (err, _request, response, _next) => {
    log.error({ err }, 'A call about a person could not be served');
    refuse(response, 'unavailable');
  };

  const body = json({ limit: LARGEST_BODY });
  return Router().post('/api/person/:call', guard, body, onBadBody, serve, onFailure);
}
