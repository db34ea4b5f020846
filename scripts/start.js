import { build } from './workspace.js';

const WATCH_EVERY_MS = 250;

// A signal sent to npm can end only the shell between us, and leave the port held by an orphan.
const parent = process.ppid;
setInterval(() => {
  if (process.ppid !== parent) process.kill(process.pid, 'SIGTERM');
}, WATCH_EVERY_MS).unref();

build();
await import('../dist/kings-corner.js');
