import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { bestLanguage, type Language, loadLanguage } from '@kings-corner/messages';
import { isTablePath, type PageConfig, parseRoute } from '@kings-corner/protocol';
import type { Request, RequestHandler } from 'express';
import { isLoopback } from '../network.ts';
import type { BuiltPage, Screen } from './built-page.ts';

const POLICY = 'Content-Security-Policy';
const compress = promisify(gzip);

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export interface PageOptions {
  readonly page: BuiltPage;
  readonly publicUrl: URL | null;
  readonly homeNetworkUrl: () => string | null;
  readonly needsPassword: boolean;
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character);
}

/** Only that person needs the machine's address. A proxy may also ask for `localhost`. */
function isAtThisMachine(request: Request): boolean {
  return isLoopback(request.hostname) && !request.get('x-forwarded-for');
}

/** Trusts the header from anyone, so a tunnel needs no setting. A false one misleads only its sender. */
function schemeOf(request: Request): string {
  return /^https\b/i.test(request.get('x-forwarded-proto') ?? '') ? 'https' : request.protocol;
}

export function configFor(request: Request, options: PageOptions): PageConfig {
  return {
    publicUrl: options.publicUrl?.href ?? null,
    homeNetworkUrl: isAtThisMachine(request) ? options.homeNetworkUrl() : null,
    needsPassword: options.needsPassword,
    build: options.page.build,
  };
}

function headFor(request: Request, options: PageOptions, { t }: Language): string {
  const config = configFor(request, options);
  // Relative, so that the page works under any prefix that a proxy takes off.
  const base = '../'.repeat(request.path.split('/').length - 2) || './';
  const site = config.publicUrl ?? `${schemeOf(request)}://${request.host}/`;
  const title = t(
    isTablePath(request.path.slice(1)) ? 'server.invitePreviewTitle' : 'server.previewTitle',
  );
  return `<base href="${base}">
    <meta name="kings-corner" content="${escapeHtml(JSON.stringify(config))}">
    <meta property="og:title" content="${escapeHtml(title)}">
    <meta property="og:description" content="${escapeHtml(t('server.previewDescription'))}">
    <meta property="og:image" content="${escapeHtml(site)}preview.jpg">`;
}

/** `/index.html` is blank, since the service worker shows its copy of it at every address. */
function screenAt(path: string): Screen {
  if (path === '/') return 'home';
  return parseRoute(path.slice(1)).page === 'room' ? 'door' : 'blank';
}

/** It reads no room and no cookie, so a chat app's preview of an invite changes nothing. */
export function servePage(options: PageOptions): (status: number) => RequestHandler {
  return (status) => async (request, response) => {
    const language = bestLanguage(request.acceptsLanguages());
    const { html, directives } = options.page.template(screenAt(request.path), language);
    // An invite names the language of whoever sent it, since a chat app asks in its own.
    const { lang } = request.query;
    const sender = await loadLanguage(bestLanguage(typeof lang === 'string' ? [lang] : []), 'door');
    const page = html.replace('<!-- server head -->', () => headFor(request, options, sender));
    const isCompressed = request.acceptsEncodings('gzip') !== false;
    const body = isCompressed ? await compress(page) : page;
    if (isCompressed) response.set('Content-Encoding', 'gzip');
    response
      .status(status)
      .set(POLICY, `${response.get(POLICY)};${directives}`)
      .set('Cache-Control', 'no-cache')
      .vary('Accept-Language, Accept-Encoding')
      .type('html')
      .send(body);
  };
}
