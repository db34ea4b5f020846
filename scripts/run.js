// Runs a script of the `tools` package, which holds the development dependencies.
import { join } from 'node:path';
import { build, install, root, run } from './workspace.js';

const args = process.argv.slice(2);
const needsBuild = args[0] === '--build';
const [script, ...rest] = needsBuild ? args.slice(1) : args;

if (needsBuild) build();
else install();
run('npm', ['run', '--silent', script, '--', ...rest], join(root, 'tools'));
