import { randomInt } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import { createThinker } from '../bots/thinker.ts';
import { SYSTEM_CLOCK } from '../clock.ts';
import { homeNetworkUrl } from '../network.ts';
import { startServer } from '../server.ts';
import { parseSettings } from '../settings.ts';
import { SINGLE_PROCESS } from '../store/presence.ts';
import { openSqliteStore } from '../store/sqlite.ts';

/** `home` is the folder of the built command, which also holds the page and the bots' worker. */
export async function serve(home: string): Promise<void> {
  const settings = parseSettings(process.env);
  const log = pino({ level: settings.logLevel });
  const clock = SYSTEM_CLOCK;
  mkdirSync(settings.dataDir, { recursive: true });
  const file = join(settings.dataDir, 'kings-corner.db');
  const store = openSqliteStore({ file, lifetimes: settings.lifetimes, clock, log });
  const thinker = createThinker(join(home, 'bot-worker.js'), log);
  const random = (bound: number): number => randomInt(bound);
  const services = { store, presence: SINGLE_PROCESS, thinker, clock, random, log };
  const server = await startServer(settings, services, join(home, 'web'));
  console.log(`Kings Corner is ready at http://localhost:${server.port}/`);
  console.log(`On your Wi-Fi: ${homeNetworkUrl(server.port)}`);
}
