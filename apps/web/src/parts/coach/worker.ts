// Runs in a worker, so that a search never holds up the cards.
import { advise, coachRound, planTurn } from '@kings-corner/bots';
import { expose } from 'comlink';

const jobs = { advise, coachRound, planTurn };

export type Jobs = typeof jobs;

expose(jobs);
