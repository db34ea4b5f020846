import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bestLanguage, type Language, loadLanguage } from '@kings-corner/messages';
import { isTablePath, type PageConfig } from '@kings-corner/protocol';
import type { Request, RequestHandler } from 'express';
import { isLoopback } from '../network.ts';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export interface BuiltPage {
  readonly template: string;
  /** The page names its scripts by their contents, so this changes with any of them. */
  readonly build: string;
}

export function readPage(webDir: string): BuiltPage {
  const template = readFileSync(join(webDir, 'index.html'), 'utf8');
  return { template, build: createHash('sha256').update(template).digest('hex').slice(0, 12) };
}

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

/** A tunnel needs no setting, so it is believed in this, which can mislead nobody but the sender. */
function schemeOf(request: Request): string {
  return /^https\b/i.test(request.get('x-forwarded-proto') ?? '') ? 'https' : request.protocol;
}

function headFor(request: Request, options: PageOptions, { t }: Language): string {
  const { publicUrl, needsPassword } = options;
  const config: PageConfig = {
    publicUrl: publicUrl?.href ?? null,
    homeNetworkUrl: isAtThisMachine(request) ? options.homeNetworkUrl() : null,
    needsPassword,
    build: options.page.build,
  };
  // Relative, so that the page works under any prefix that a proxy takes off.
  const base = '../'.repeat(request.path.split('/').length - 2) || './';
  const site = publicUrl?.href ?? `${schemeOf(request)}://${request.host}/`;
  const title = t(
    isTablePath(request.path.slice(1)) ? 'server.invitePreviewTitle' : 'server.previewTitle',
  );
  return `<base href="${base}">
    <meta name="kings-corner" content="${escapeHtml(JSON.stringify(config))}">
    <meta property="og:title" content="${escapeHtml(title)}">
    <meta property="og:description" content="${escapeHtml(t('server.previewDescription'))}">
    <meta property="og:image" content="${escapeHtml(site)}preview.jpg">`;
}

/** Serves the one page. It reads no room, so a chat app's preview of an invite changes nothing. */
export function servePage(options: PageOptions): (status: number) => RequestHandler {
  const { template } = options.page;
  return (status) => async (request, response) => {
    // An invite names the language of whoever sent it, since a chat app asks in its own.
    const { lang } = request.query;
    const language = await loadLanguage(
      bestLanguage(typeof lang === 'string' ? [lang] : []),
      'door',
    );
    const page = template.replace('<!-- server head -->', () =>
      headFor(request, options, language),
    );
    response.status(status).set('Cache-Control', 'no-cache').type('html').send(page);
  };
}
