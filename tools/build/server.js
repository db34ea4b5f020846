import { join } from 'node:path';
import { root } from '../../scripts/workspace.js';

/** Importing `node:http` reads each of its lazy exports, and one of them loads all of `fetch`. */
const requireHttp = {
  name: 'require-http',
  setup(build) {
    build.onResolve({ filter: /^node:http$/ }, () => ({ path: 'http', namespace: 'required' }));
    build.onLoad({ filter: /./, namespace: 'required' }, () => ({
      contents: "module.exports = require('http');",
    }));
  },
};

/** esbuild's options for the command, the backups' worker and `kings-corner/bot`. */
export function serverBundle(outdir) {
  return {
    absWorkingDir: join(root, 'apps/server'),
    entryPoints: {
      'kings-corner': 'src/main.ts',
      'backup-worker': 'src/store/backups/worker.ts',
      bot: '../bot/src/index.ts',
    },
    outdir,
    bundle: true,
    // Each command loads only its own part, so `replay` opens no database library.
    splitting: true,
    chunkNames: 'chunks/[name]-[hash]',
    platform: 'node',
    // The `main` of jsonc-parser loads its own files in a way that no bundler can follow.
    mainFields: ['module', 'main'],
    format: 'esm',
    target: 'node20',
    // V8 keeps each script's text in memory. Names stay, for stack traces.
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 200,
    external: ['libsql', 'bufferutil', 'utf-8-validate', 'pg-native'],
    // Bundled CommonJS libraries still ask for Node's own modules this way.
    banner: {
      js: `#!/usr/bin/env node
import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);`,
    },
    plugins: [requireHttp],
    logLevel: 'warning',
  };
}
