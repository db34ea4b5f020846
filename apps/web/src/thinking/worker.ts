// Runs in a worker, so that a search never holds up the cards.
import { planTurn } from '@kings-corner/bots';
import { expose } from 'comlink';

const jobs = { planTurn };

export type Jobs = typeof jobs;

expose(jobs);
