import { sep } from 'node:path';
import { parseRoute } from '@kings-corner/protocol';
import express, { type ErrorRequestHandler, type Express, type RequestHandler } from 'express';
import precompressed from 'express-static-gzip';
import helmet from 'helmet';
import * as z from 'zod';
import type { TrustsProxy } from '../settings.ts';
import { configFor, type PageOptions, servePage } from './page.ts';
import { type PersonRouteOptions, personRoutes } from './people.ts';
import { type RecordOptions, recordRoutes } from './records.ts';
import { addSlash } from './sub-path.ts';

export interface AppOptions extends PageOptions, RecordOptions, PersonRouteOptions {
  readonly webDir: string;
  readonly trustsProxy: TrustsProxy;
}

const clientError = z.object({ status: z.int().min(400).max(499) });

const securityHeaders = helmet({
  contentSecurityPolicy: {
    // The defaults would upgrade every request to https, and leave a home network a blank page.
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      imgSrc: ["'self'", 'data:'],
      baseUri: ["'self'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
      objectSrc: ["'none'"],
    },
  },
  // Whoever ends TLS decides this for their domain.
  strictTransportSecurity: false,
  // Browsers ignore these two on plain http, and say so in the console.
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  xFrameOptions: { action: 'deny' },
});

function staticFiles(webDir: string): RequestHandler {
  return precompressed(webDir, {
    enableBrotli: true,
    orderPreference: ['br'],
    index: false,
    serveStatic: {
      setHeaders(response, file) {
        const isHashed = file.startsWith(`${webDir}${sep}assets${sep}`);
        response.setHeader('Cache-Control', isHashed ? 'max-age=31536000, immutable' : 'no-cache');
      },
    },
  });
}

const onlyRoutes: RequestHandler = ({ path }, _response, next) => {
  next(parseRoute(path.slice(1)).page === 'not-found' ? 'route' : undefined);
};

export function createApp(options: AppOptions): Express {
  const { store, log } = options;
  const page = servePage(options);

  const onError: ErrorRequestHandler = (err, _request, response, _next) => {
    const status = clientError.safeParse(err).data?.status;
    if (!status) log.error({ err }, 'A request could not be served');
    response.sendStatus(status ?? 503);
  };

  return express()
    .set('trust proxy', options.trustsProxy)
    .use(securityHeaders)
    .get('/healthz', async (_request, response) => {
      await store.check();
      response.set('Cache-Control', 'no-store').type('text').send('ok\n');
    })
    .use(addSlash(options.publicUrl?.pathname ?? '/'))
    .get('/api/config', (request, response) => {
      response.set('Cache-Control', 'no-store').json(configFor(request, options));
    })
    .use(recordRoutes(options))
    .use(personRoutes(options))
    .get('/{*path}', onlyRoutes, page(200))
    .use(staticFiles(options.webDir))
    .get('/*rest', page(404))
    .use(onError);
}
