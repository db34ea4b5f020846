// Only one process may write a SQLite file, so a command hands its request to the server that has it.
// The server listens on loopback, and wants a token from a private file in the data folder. A Unix
// socket would need a short path, a file system that can hold one, and another way on Windows.
import { randomUUID, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import {
  createServer,
  request as httpRequest,
  type IncomingMessage,
  type ServerResponse,
} from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import type { Logger } from 'pino';
import * as z from 'zod';
import { codeOf } from '../operator-error.ts';
import { CONTROL_NAME, ensurePrivateFile } from '../store/files.ts';
import type { Store } from '../store/store.ts';
import { type Answer, answerSchema, carryOut, type Request, requestSchema } from './requests.ts';

const HOST = '127.0.0.1';
/** Forgetting a person with many games takes a while. */
const TIMEOUT_MS = 60_000;

const addressSchema = z.object({ port: z.int(), token: z.string() });

interface Served {
  readonly store: Store;
  readonly site: string;
  readonly log: Logger;
}

function hasToken({ headers }: IncomingMessage, token: string): boolean {
  const [shown, wanted] = [
    Buffer.from(headers.authorization ?? ''),
    Buffer.from(`Bearer ${token}`),
  ];
  return shown.length === wanted.length && timingSafeEqual(shown, wanted);
}

async function answer(
  message: IncomingMessage,
  response: ServerResponse,
  { store, site, log }: Served,
): Promise<void> {
  const request = requestSchema.safeParse(await json(message).catch(() => null)).data;
  if (!request) return void response.writeHead(400).end();
  const result = await carryOut(request, store, log);
  log.info({ action: request.action, outcome: result.outcome }, 'Carried out a command');
  response.end(JSON.stringify({ ...result, site }));
}

/** Gives the function that stops it, once the requests under way are answered. Never rejects. */
export async function serveCommands(folder: string, served: Served): Promise<() => Promise<void>> {
  const [file, token] = [join(folder, CONTROL_NAME), randomUUID()];
  const underWay = new Set<Promise<void>>();
  const server = createServer((message, response) => {
    if (!hasToken(message, token))
      return void response.writeHead(401, { connection: 'close' }).end();
    const answering = answer(message, response, served).finally(() => underWay.delete(answering));
    underWay.add(answering);
  });
  try {
    await once(server.listen(0, HOST), 'listening');
    const { port } = addressSchema.pick({ port: true }).parse(server.address());
    ensurePrivateFile(file);
    writeFileSync(file, JSON.stringify({ port, token }));
  } catch (err) {
    served.log.error({ err }, 'Commands cannot change anything while this server runs');
  }
  return async () => {
    server.close();
    await Promise.all(underWay);
    server.closeAllConnections();
    rmSync(file, { force: true });
  };
}

function addressIn(folder: string): z.output<typeof addressSchema> | null {
  try {
    return addressSchema.parse(JSON.parse(readFileSync(join(folder, CONTROL_NAME), 'utf8')));
  } catch {
    return null;
  }
}

/** Null if no server took the request, which will then never be carried out. */
export async function askServer(folder: string, request: Request): Promise<Answer | null> {
  const address = addressIn(folder);
  if (!address) return null;
  const sent = httpRequest({
    host: HOST,
    port: address.port,
    method: 'POST',
    headers: { authorization: `Bearer ${address.token}` },
    agent: false,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  try {
    const [response]: IncomingMessage[] = await once(sent.end(JSON.stringify(request)), 'response');
    if (response?.statusCode === 200) return answerSchema.parse(await json(response));
    sent.destroy();
    return null;
  } catch (error) {
    return codeOf(error) === 'ECONNREFUSED' ? null : { outcome: 'unconfirmed', site: '' };
  }
}
