import { emptyCorners, sum, teamOf, type View } from '@kings-corner/rules';
import type { Sound } from '../../base/browser/sounds.ts';
import type { Scene } from '../../base/session/scene.ts';

function movesMade({ turns }: View): number {
  return sum(turns.map(({ moves }) => moves.length));
}

function ending({ game, view }: Scene): Sound {
  const isOwnWin = view.seat === null || game.winners?.includes(teamOf(view.seating, view.seat));
  return game.winners && isOwnWin ? 'win' : 'round';
}

/** What is heard as one scene gives way to the next. */
export function soundsOf(was: Scene | null, now: Scene): Sound[] {
  if (!was) return now.view.turns.length === 1 && movesMade(now.view) === 0 ? ['deal'] : [];
  if (was.game.number !== now.game.number || was.game.round !== now.game.round) return ['deal'];
  const [before, after] = [was.view, now.view];
  const moves = movesMade(after) - movesMade(before);
  const last = after.turns.findLast((turn) => turn.moves.length > 0)?.moves.at(-1);
  const isEnding = now.game.result !== null && was.game.result === null;
  const heard: (Sound | false)[] = [
    moves > 0 && (last?.kind === 'play' ? 'card' : 'slide'),
    moves < 0 && 'draw',
    emptyCorners(after.layout).length < emptyCorners(before.layout).length && 'king',
    after.stockSize < before.stockSize && 'draw',
    after.pot !== before.pot && 'chips',
    isEnding && ending(now),
  ];
  return heard.filter((sound) => sound !== false);
}
