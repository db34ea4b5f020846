// Builds the product into dist/, or into the folder given.
import { cpSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { root } from '../../scripts/workspace.js';
import { checkBudget } from './budget.js';
import { writeLicenses } from './licenses.js';
import { serverBundle } from './server.js';
import { buildWeb } from './web.js';

const outDir = resolve(process.argv[2] ?? join(root, 'dist'));

rmSync(join(outDir, 'chunks'), { recursive: true, force: true });
const server = { ...serverBundle(outDir), metafile: true };
const { metafile } = await build(server);
cpSync(join(root, 'apps/bot/src/api.d.ts'), join(outDir, 'bot.d.ts'));
await buildWeb(join(outDir, 'web'));
checkBudget(join(outDir, 'web'));
writeLicenses(outDir, [{ ...server, metafile }]);
