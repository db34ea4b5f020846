// Bundles the real command once for the tests that start it, with the bare page for a client.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { withPageText } from '../../apps/web/page-text.js';
import { compileMessages } from '../../packages/messages/compiler/compile.js';
import { root } from '../../scripts/workspace.js';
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
  const page = readFileSync(join(root, 'apps/web/index.html'), 'utf8');
  writeFileSync(join(home, 'web/index.html'), withPageText(page));
  process.env.TEST_BUILD = home;
  return () => rmSync(home, { recursive: true });
}
