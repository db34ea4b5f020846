import { join } from 'node:path';
import { root } from '../../scripts/workspace.js';

/** esbuild's options for the command and its workers. */
export function serverBundle(outdir) {
  return {
    absWorkingDir: join(root, 'apps/server'),
    entryPoints: {
      'kings-corner': 'src/main.ts',
      'bot-worker': 'src/bots/worker.ts',
      'backup-worker': 'src/store/backups/worker.ts',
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
    external: ['libsql', 'bufferutil', 'utf-8-validate', 'pg-native'],
    // Bundled CommonJS libraries still ask for Node's own modules this way.
    banner: {
      js: `#!/usr/bin/env node
import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);`,
    },
    logLevel: 'warning',
  };
}
