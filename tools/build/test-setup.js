// Bundles the real command once for the tests that start it, with the bare page for a client.
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { compileMessages } from '../../packages/messages/compiler/compile.js';
import { root } from '../../scripts/workspace.js';
import { writePages } from './pages.js';
import { serverBundle } from './server.js';

export default async function setup() {
  compileMessages();
  // Inside node_modules, so that the bundle finds libsql.
  const cache = join(root, 'node_modules/.cache');
  mkdirSync(cache, { recursive: true });
  const home = mkdtempSync(join(cache, 'test-build-'));
  await build(serverBundle(home));
  writeFileSync(join(home, 'package.json'), '{ "type": "module" }');
  mkdirSync(join(home, 'web'));
  cpSync(join(root, 'apps/web/index.html'), join(home, 'web/index.html'));
  const { LANGUAGE_TAGS, loadLanguage } = await import('@kings-corner/messages');
  const languages = await Promise.all(LANGUAGE_TAGS.map((tag) => loadLanguage(tag, 'door')));
  await writePages(join(home, 'web'), languages);
  process.env.TEST_BUILD = home;
  return () => rmSync(home, { recursive: true });
}
