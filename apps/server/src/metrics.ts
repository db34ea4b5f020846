import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Answer } from '@kings-corner/protocol';
import express from 'express';
import { Counter, collectDefaultMetrics, Gauge, Registry } from 'prom-client';
import { version } from '../../../package.json';
import { listen } from './network.ts';

export interface MetricSources {
  readonly openRooms: () => number;
  readonly sockets: () => number;
  readonly hardTurns: () => number;
}

export interface Metrics {
  countAnswer(intent: unknown, answer: Answer): void;
  /** Serves `/metrics` on a port of its own, which no proxy passes on by accident. */
  serve(host: string | undefined): Promise<AddressInfo>;
  close(): void;
}

export function createMetrics(
  { openRooms, sockets, hardTurns }: MetricSources,
  port: number,
): Metrics {
  const register = new Registry();
  const named = (
    name: string,
    help: string,
  ): { name: string; help: string; registers: Registry[] } => ({
    name: `kings_corner_${name}`,
    help,
    registers: [register],
  });

  new Gauge({
    ...named('build_info', 'Always 1, with the running version as a label'),
    labelNames: ['version'],
  }).set({ version }, 1);
  const moves = new Counter(named('moves_total', 'Moves that people made'));
  const refusals = new Counter({
    ...named('refusals_total', 'Intents refused, by code'),
    labelNames: ['code'],
  });
  new Gauge({
    ...named('open_rooms', 'Tables that someone has open on this process'),
    collect() {
      this.set(openRooms());
    },
  });
  new Gauge({
    ...named('sockets', 'Connected sockets'),
    collect() {
      this.set(sockets());
    },
  });
  new Counter({
    ...named('hard_turns_total', 'Turns of Hard bots'),
    labelNames: ['outcome'],
    collect() {
      this.reset();
      this.inc({ outcome: 'searched' }, hardTurns());
    },
  });

  const app = express().get('/metrics', async (_request, response) => {
    response.set('Content-Type', register.contentType).end(await register.metrics());
  });
  const http = createServer(app);

  return {
    countAnswer(intent, answer) {
      if (!answer.ok) refusals.inc({ code: answer.code });
      else if (intent === 'move' && answer.code !== 'repeat') moves.inc();
    },
    serve(host) {
      collectDefaultMetrics({ register });
      return listen(http, { host, port }, 'METRICS_PORT');
    },
    close: () => http.close().closeAllConnections(),
  };
}
