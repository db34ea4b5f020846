import { type Action, seededRandom, type View } from '@kings-corner/rules';
import { movesOut } from '../compact/translate.ts';
import { planNormalTurn } from '../normal.ts';
import { asTurn } from '../turn.ts';
import { Judge } from './judge.ts';
import { Network } from './network.ts';
import { type NetworkName, networkFor } from './networks.ts';
import forced from './weights/forced.json' with { type: 'json' };
import more from './weights/more.json' with { type: 'json' };
import two from './weights/two.json' with { type: 'json' };
import { parseWeights } from './weights-file.ts';

/** So many turns in a hundred Clever thinks as Hard does. */
const THOUGHTFUL_TURNS = 75;

const WEIGHTS: Record<NetworkName, string> = { two, more, forced };
const networks: Partial<Record<NetworkName, Network>> = {};

export function judgeOf(view: View): Judge {
  const name = networkFor(view);
  networks[name] ??= new Network(parseWeights(WEIGHTS[name]));
  return new Judge(view, networks[name]);
}

export function planHardTurn(view: View): Action[] {
  return asTurn(view, judgeOf(view).bestLine());
}

/** Goes out whenever it can. Otherwise it plays some turns as Hard, and the rest as Normal. */
export function planCleverTurn(view: View, seed: number): Action[] {
  if (seededRandom(seed)(100) < THOUGHTFUL_TURNS) return planHardTurn(view);
  return movesOut(view) ?? planNormalTurn(view);
}
