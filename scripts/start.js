import { build } from './workspace.js';

const WATCH_EVERY_MS = 250;

// Without `--`, npm takes a flag for one of its own, and the server would start without it.
const lost = ['port', 'host', 'data_dir'].find((name) => process.env[`npm_config_${name}`]);
if (lost) {
  console.error(
    `Under npm, flags come after --, as in: npm start -- --${lost.replace('_', '-')} …`,
  );
  process.exit(2);
}

// A signal sent to npm can end only the shell between us, and leave the port held by an orphan.
const parent = process.ppid;
setInterval(() => {
  if (process.ppid !== parent) process.kill(process.pid, 'SIGTERM');
}, WATCH_EVERY_MS).unref();

build();
await import('../dist/kings-corner.js');
