import type { Finding } from '@kings-corner/bots';
import { type Action, act, activeSeat, type Game, itemAt, type Place } from '@kings-corner/rules';
import type { ReplayedRound } from '@kings-corner/rules/records';
import { moveDeed, told } from '../words/log.ts';
import { type Cast, seatName } from '../words/people.ts';
import { roundHeadline } from '../words/results.ts';

/** One position to look at, with what led to it. */
export interface Frame {
  readonly game: Game;
  readonly caption: string;
  readonly lit?: Place;
}

function frameAfter(cast: Cast, before: Game, action: Action, game: Game): Frame {
  const who = seatName(cast, activeSeat(before));
  const { ending } = game.round;
  const closing = ending ? ` ${roundHeadline(cast, ending)}.` : '';
  if ('to' in action) {
    return {
      game,
      caption: `${who} ${told([moveDeed(before.round.layout, action)])}.${closing}`,
      lit: action.to,
    };
  }
  return {
    game,
    caption: `${who} ${action.kind === 'end' ? 'ended the turn' : 'took back a move'}.${closing}`,
  };
}

export function roundFrames(cast: Cast, { steps, game }: ReplayedRound): Frame[] {
  const dealt = steps[0]?.before ?? game;
  return [
    { game: dealt, caption: `${seatName(cast, dealt.round.deal.dealer)} dealt.` },
    ...steps.map(({ before, action }, index) =>
      frameAfter(cast, before, action, steps[index + 1]?.before ?? game),
    ),
  ];
}

/** The moves that might have been made, from the position in which they were open. */
export function findingFrames(
  cast: Cast,
  { steps }: ReplayedRound,
  { step, line }: Finding,
): Frame[] {
  const frames: Frame[] = [
    { game: itemAt(steps, step).before, caption: 'This was the table. Step on to see the moves.' },
  ];
  for (const move of line) {
    const before = itemAt(frames, -1).game;
    const outcome = act(before, activeSeat(before), move);
    if (!outcome.ok) break;
    const caption = `${seatName(cast, activeSeat(before))} could have ${told([moveDeed(before.round.layout, move)])}.`;
    frames.push({ game: outcome.game, caption, lit: move.to });
  }
  return frames;
}

export function findingText(who: string, { kind, turn }: Finding): string {
  const missed: Record<Finding['kind'], string> = {
    'missed-out': 'gone out',
    'missed-pile-move': 'made room by moving a pile',
    'costly-card-kept': 'got rid of a costly card',
  };
  return `${who} could have ${missed[kind]} on turn ${turn}`;
}
