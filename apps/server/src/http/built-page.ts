// The pages that tools/build/pages.js wrote, one for each screen and language.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { LanguageTag } from '@kings-corner/messages';

export type Screen = 'door' | 'home' | 'blank';

interface Template {
  readonly html: string;
  /** The content security policy's directives that allow its inline script and styles. */
  readonly directives: string;
}

export interface BuiltPage {
  /** The page names its scripts by their contents, so this changes with any of them. */
  readonly build: string;
  template(screen: Screen, language: LanguageTag): Template;
}

function directive(html: string, tag: 'script' | 'style'): string {
  const hashes = [...html.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, 'gs'))].map(
    ([, text = '']) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`,
  );
  return [`${tag}-src`, "'self'", ...hashes].join(' ');
}

function readTemplate(file: string): Template {
  const html = readFileSync(file, 'utf8');
  return { html, directives: `${directive(html, 'script')};${directive(html, 'style')}` };
}

export function readPage(webDir: string): BuiltPage {
  const index = readFileSync(join(webDir, 'index.html'));
  const cache = new Map<string, Template>();
  return {
    build: createHash('sha256').update(index).digest('hex').slice(0, 12),
    template(screen, language) {
      const file = join(webDir, 'pages', `${screen}.${language}.html`);
      const template = cache.get(file) ?? readTemplate(file);
      cache.set(file, template);
      return template;
    },
  };
}
