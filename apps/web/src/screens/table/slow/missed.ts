// What a member has missed of a round, as scenes for the table to draw.
import { lastPosition, positionAtTurn } from '@kings-corner/protocol';
import { type Payment, sum, type View } from '@kings-corner/rules';
import { isOwnTurn, type Scene } from '../../../base/session/scene.ts';
import { deedSentence, lastOwnTurn, roundLog } from '../../../base/words/log.ts';
import { who } from '../../../base/words/people.ts';
import { changeOf } from '../../../parts/scores/round-end.tsx';
import { viewAt } from './rewind.ts';

const PAID_AT_THE_END: readonly Payment['reason'][] = ['fine', 'hand', 'pot', 'win'];

/** The first position to replay, or null if nothing is new. `watched` is the last one shown. */
export function firstMissed({ view, game, cast }: Scene, watched: number): number | null {
  const last = lastPosition(view);
  const { moves = [] } = view.turns.at(-1) ?? {};
  const hasLastWord = game.result
    ? game.result.out === cast.seat
    : isOwnTurn(view) && moves.length > 0;
  const isOwnDoing = !game.marks.some(({ turn }) => turn === view.turns.length - 1);
  if (hasLastWord && isOwnDoing) return null;
  const from = Math.max(watched, positionAtTurn(view, lastOwnTurn(view, game.marks) + 1));
  return from < last ? from : null;
}

/** The scores must not give away how the round ends. */
function beforeSettling({ view, game }: Scene): View {
  const closing =
    game.result?.payments.filter(({ reason }) => PAID_AT_THE_END.includes(reason)) ?? [];
  return {
    ...view,
    totals: view.totals.map((total, team) => total - changeOf(view.seating, closing, team)),
    pot: view.pot + sum(closing.map(({ amount, paid = 0 }) => amount - paid)),
  };
}

/** Marked as paused, so that the table takes no move and sounds no alert for an old turn. */
export function sceneAt(scene: Scene, position: number): Scene {
  const sheet = scene.game.sheet.slice(0, scene.game.round - 1);
  return {
    ...scene,
    game: { ...scene.game, sheet, result: null, winners: null, ending: null, paused: true },
    view: viewAt(beforeSettling(scene), position),
  };
}

/** The latest thing that was done in a scene, unless the reader did it. Or that time ran out. */
export function captionOf({ view, game, cast }: Scene): string {
  const latest = roundLog(view, game.marks).findLast(({ deeds }) => deeds.length > 0);
  const deed = latest?.deeds.find(({ kind }) => kind === 'timedOut') ?? latest?.deeds.at(-1);
  if (!latest || !deed || (latest.seat === cast.seat && !deed.mark)) return '';
  return deedSentence(who(cast, latest.seat), deed);
}
