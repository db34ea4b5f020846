// Vite serves the page with hot reload, and passes on to a server that restarts on each change.
import { spawn } from 'node:child_process';
import { cpSync, watch } from 'node:fs';
import { join } from 'node:path';
import { context } from 'esbuild';
import { LOCALES } from '../../packages/messages/compiler/catalogs.js';
import { root } from '../../scripts/workspace.js';
import { serverBundle } from './server.js';
import { vite, webRoot } from './web.js';

const port = Number(process.env.PORT ?? 3000);
const API_PORT = String(port + 1);
const home = join(root, 'node_modules/.cache/dev');

cpSync(join(webRoot, 'index.html'), join(home, 'web/index.html'));
cpSync(join(root, 'package.json'), join(home, 'package.json'));
const bundler = await context(serverBundle(home));
await bundler.rebuild();
await bundler.watch();

function start(args, cwd, env) {
  return spawn(process.execPath, args, { cwd, env: { ...process.env, ...env }, stdio: 'inherit' });
}

const children = [
  // Not in the clone, whose .env may name a real database.
  start(['--watch', '--watch-preserve-output', join(home, 'kings-corner.js')], home, {
    HOST: '127.0.0.1',
    PORT: API_PORT,
    PUBLIC_URL: `http://localhost:${port}/`,
    DATA_DIR: join(home, 'data'),
  }),
  start([vite, '--port', String(port), '--strictPort', '--clearScreen=false'], webRoot, {
    API_PORT,
  }),
];

const compiler = join(root, 'packages/messages/compiler/main.js');
const catalogs = watch(LOCALES, { recursive: true }, () => start([compiler], root));

function stop() {
  catalogs.close();
  for (const child of children) child.kill();
  void bundler.dispose();
}

for (const child of children) child.on('exit', stop);
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stop);
