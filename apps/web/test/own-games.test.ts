import { planNormalTurn } from '@kings-corner/bots';
import { act, viewOf } from '@kings-corner/rules';
import { expect, test } from 'vitest';
import { lessonGame, STEPS, stepsTaken, takesStep } from '../src/parts/local/lesson.ts';

test.each(['NE', 'SE', 'SW', 'NW'])('the lesson is won with its king in %s', (corner) => {
  let game = lessonGame();
  const take = (seat, action) => {
    game = act(game, seat, action).game;
  };
  for (const [taken, step] of STEPS.entries()) {
    const action = step.name === 'king' ? { ...step.action, to: corner } : step.action;
    expect(stepsTaken(viewOf(game, 0))).toBe(taken);
    expect(STEPS.filter((one) => takesStep(one, action))).toEqual([step]);
    take(0, action);
    if (step.name === 'end') for (const one of planNormalTurn(viewOf(game, 1))) take(1, one);
  }
  expect(game.winners).toEqual([0]);
});
