import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Action, compulsoryMoves, viewAfter } from '@kings-corner/rules';
import type { Player } from './players.ts';

/** The Hard of another checkout, which must be installed. */
export async function hardOf(folder: string): Promise<Player> {
  const source = (file: string): string =>
    pathToFileURL(resolve(folder, 'packages/bots/src', file)).href;
  const plan: Player = existsSync(new URL(source('learned.ts')))
    ? (await import(source('learned.ts'))).planHardTurn
    : (await import(source('index.ts'))).planTurn.bind(null, 'hard');

  // One that does not know `playOut` may pass when it must not. It then plays a card, and goes on.
  return function play(view, seed): Action[] {
    const actions = plan(view, seed);
    const [forced] = actions[0]?.kind === 'end' ? compulsoryMoves(view) : [];
    if (!forced) return actions;
    return view.hand.length === 1 ? [forced] : [forced, ...play(viewAfter(view, forced), seed)];
  };
}
