import type { Finding } from '@kings-corner/bots/learned';
import { paragraph, t } from '@kings-corner/messages';
import { type Action, act, activeSeat, type Game, itemAt, type Place } from '@kings-corner/rules';
import { type ReplayedRound, stepsOf } from '@kings-corner/rules/records';
import { moveSentence } from '../../base/words/log.ts';
import { type Cast, who } from '../../base/words/people.ts';
import { roundEnding } from '../../base/words/results.ts';

/** One position to look at, with what led to it. */
export interface Frame {
  readonly game: Game;
  readonly caption: string;
  readonly lit?: Place;
}

function frameAfter(cast: Cast, before: Game, action: Action, game: Game): Frame {
  const doer = who(cast, activeSeat(before));
  const { ending } = game.round;
  const deed =
    'to' in action
      ? moveSentence(doer, before.round.layout, action)
      : action.kind === 'end'
        ? t('log.ended', doer)
        : t('log.undid', { ...doer, moves: 1 });
  const caption = paragraph(deed, ending !== null && roundEnding(cast, ending));
  return { game, caption, lit: 'to' in action ? action.to : undefined };
}

export function roundFrames(cast: Cast, round: ReplayedRound): Frame[] {
  const { dealt, game } = round;
  const steps = stepsOf(round);
  return [
    { game: dealt, caption: t('log.dealt', who(cast, dealt.round.deal.dealer)) },
    ...steps.map(({ before, action }, index) =>
      frameAfter(cast, before, action, steps[index + 1]?.before ?? game),
    ),
  ];
}

/** The moves that might have been made, from the position in which they were open. */
export function findingFrames(cast: Cast, round: ReplayedRound, { step, line }: Finding): Frame[] {
  const game = itemAt(stepsOf(round), step).before;
  const frames: Frame[] = [
    { game, caption: line.length > 0 ? t('coach.position') : t('coach.hold') },
  ];
  for (const [index, move] of line.entries()) {
    const before = itemAt(frames, -1).game;
    const outcome = act(before, activeSeat(before), move);
    if (!outcome.ok) break;
    const deed = moveSentence(who(cast, activeSeat(before)), before.round.layout, move, 'could');
    const endsTurn = index === line.length - 1 && !outcome.game.round.ending;
    const caption = paragraph(deed, endsTurn && t('coach.thenEnd'));
    frames.push({ game: outcome.game, caption, lit: move.to });
  }
  return frames;
}
