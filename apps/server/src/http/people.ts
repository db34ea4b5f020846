// POST api/person/CALL: what a page asks about its device's person.

import type { IncomingMessage } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { DEVICE_HEADER, PAGE_HEADER } from '@kings-corner/protocol';
import type { PersonRefusal } from '@kings-corner/protocol/person';
import { isPersonCall, parseRequest } from '@kings-corner/protocol/person-requests';
import {
  type ErrorRequestHandler,
  json,
  type RequestHandler,
  type Response,
  Router,
} from 'express';
import type { Logger } from 'pino';
import type { Limits } from '../limits.ts';
import { type Caller, identify, type Tokens } from '../people/caller.ts';
import { serveCall } from '../people/calls.ts';
import { exportPerson } from '../people/export.ts';
import { renew } from '../people/profile.ts';
import { hashOf } from '../store/devices.ts';
import { isRevoked } from '../store/revocations.ts';
import type { Db } from '../store/schema.ts';
import type { Store } from '../store/store.ts';
import { formatCookie, labelOf, pageSchema, tokensOf } from './device-cookie.ts';
import { isOwnOrigin } from './origin.ts';

const LARGEST_BODY = '64kb';

const STATUS: Partial<Record<PersonRefusal, number>> = {
  'bad-request': 400,
  'bad-name': 400,
  'wrong-origin': 403,
  'too-fast': 429,
  unavailable: 503,
};

export interface PersonRouteOptions {
  readonly store: Store;
  readonly limits: Limits;
  readonly isPushOn: boolean;
  readonly log: Logger;
  /** The name of the device cookie. */
  readonly cookie: string;
  readonly publicUrl: URL | null;
  readonly addressOf: (request: IncomingMessage) => string;
}

function refuse(response: Response, code: PersonRefusal, detail?: string): void {
  response.status(STATUS[code] ?? 409).json({ code, detail });
}

/** A page whose cookie was revoked must clear what it kept, even if its stored token is new. */
async function callerOf(db: Db, tokens: Tokens): Promise<Caller | 'signed-out' | null> {
  const caller = await identify(db, tokens);
  if (caller === 'signed-out' || caller?.device || !tokens.cookie) return caller;
  return (await isRevoked(db, 'token', hashOf(tokens.cookie))) ? 'signed-out' : caller;
}

export function personRoutes(options: PersonRouteOptions): Router {
  const { store, limits, isPushOn, cookie, publicUrl, addressOf, log } = options;
  const { db, clock } = store;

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

    const tokens = tokensOf(request, cookie);
    const caller = await callerOf(db, tokens);
    if (!caller) return refuse(response, 'bad-request', `${DEVICE_HEADER}: must be a token`);
    const setCookie = (token: string | null): Response =>
      response.set('Set-Cookie', formatCookie(cookie, token, page));
    if (caller === 'signed-out') return refuse(setCookie(null), caller);

    const browser = { tokens, page, label: labelOf(request.get('user-agent')) };
    const visit = { ...caller, db, store, isPushOn, browser, now: clock.now() };
    // A store that can only be read still serves the call.
    await renew(visit).catch((err: unknown) => log.error({ err }, 'Could not note a device’s use'));
    if (call === 'export') {
      if (!caller.device?.person) return refuse(response, 'no-person');
      return pipeline(exportPerson(db, caller.device.person), response.type('json'));
    }

    const answer = await serveCall(call, parsed.request, visit, {
      address: addressOf(request),
      limits,
    });
    if (typeof answer === 'string') return refuse(response, answer);
    if (call === 'forget') setCookie(null);
    // Only a page makes this call. Safari may cut short a cookie that a service worker is given,
    // and a navigation from a chat app brings no `Strict` cookie, so it would replace a good one.
    if (call === 'get' && caller.device) {
      setCookie(
        tokens.cookie && hashOf(tokens.cookie) === caller.token ? tokens.cookie : tokens.stored,
      );
    }
    response.json(answer);
  };

  const onFailure: ErrorRequestHandler = (err, _request, response, _next) => {
    log.error({ err }, 'A call about a person could not be served');
    if (!response.headersSent) refuse(response, 'unavailable');
  };

  const body = json({ limit: LARGEST_BODY });
  return Router().post('/api/person/:call', guard, body, onBadBody, serve, onFailure);
}
