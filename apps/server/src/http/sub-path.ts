import type { IncomingMessage, Server } from 'node:http';
import type { RequestHandler } from 'express';

/**
 * Takes the sub-path off requests that still have it, so that a proxy may strip it or not.
 * Call this after Socket.IO has attached itself, since it must see each request first.
 */
export function stripSubPath(http: Server, subPath: string): void {
  function strip(request: IncomingMessage): void {
    if (request.url?.startsWith(subPath)) request.url = request.url.slice(subPath.length - 1);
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
