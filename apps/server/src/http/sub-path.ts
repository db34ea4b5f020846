import type { IncomingMessage, Server } from 'node:http';
import { parseRoute } from '@kings-corner/protocol';
import type { RequestHandler } from 'express';

/** `/play/` is a likely sub-path, and these only look as if they still had it. */
function isGameRoute(url: string): boolean {
  return parseRoute(url.slice(1).replace(/\?.*/, '')).page === 'play';
}

/**
 * Takes the sub-path off requests that still have it, so that a proxy may strip it or not.
 * Call this after Socket.IO has attached itself, since it must see each request first.
 */
export function stripSubPath(http: Server, subPath: string): void {
  function strip(request: IncomingMessage): void {
    const { url = '' } = request;
    if (url.startsWith(subPath) && !isGameRoute(url)) request.url = url.slice(subPath.length - 1);
  }
  http.prependListener('request', strip).prependListener('upgrade', strip);
}

/** Leads from `/kings` to `/kings/`, on which the page's relative addresses depend. */
export function addSlash(subPath: string): RequestHandler {
  return ({ path }, response, next) => {
    if (`${path}/` === subPath) response.redirect(subPath);
    else next();
  };
}
