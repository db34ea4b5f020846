// The lesson is a real round, from cards that allow each kind of move in turn.
import {
  type Action,
  type Card,
  EMPTY_LAYOUT,
  END,
  type Game,
  gameFromDeal,
  isCorner,
  resolveRules,
  seatOnTurn,
  type View,
} from '@kings-corner/rules';

export interface LessonStep {
  readonly name: 'pile' | 'king' | 'move' | 'gap' | 'end' | 'again' | 'out';
  readonly action: Action;
  /** What the picture shows going where. */
  readonly picture: readonly [Card, Card | 'corner' | 'gap'] | null;
}

// biome-ignore format: a table
export const STEPS: readonly LessonStep[] = [
  { name: 'pile',  action: { kind: 'play', face: '7H', to: 'N' },  picture: ['7H', '8S'] },
  { name: 'king',  action: { kind: 'play', face: 'KS', to: 'NE' }, picture: ['KS', 'corner'] },
  { name: 'move',  action: { kind: 'pile', from: 'W', to: 'E' },   picture: ['2H', '3C'] },
  { name: 'gap',   action: { kind: 'play', face: 'TD', to: 'W' },  picture: ['TD', 'gap'] },
  { name: 'end',   action: END,                                    picture: null },
  { name: 'again', action: { kind: 'play', face: '5D', to: 'N' },  picture: ['5D', '6C'] },
  { name: 'out',   action: { kind: 'play', face: '4S', to: 'N' },  picture: ['4S', '5D'] },
];

export function lessonGame(): Game {
  return gameFromDeal(
    resolveRules({ preset: 'classic', rounds: 1 }, 2),
    { players: 2, teams: 0 },
    {
      dealer: 1,
      hands: [
        ['5D', '7H', 'TD', 'KS'],
        ['2S', '6C', '8D', 'JD'],
      ],
      layout: { ...EMPTY_LAYOUT, N: ['8S'], E: ['3C'], S: ['JH'], W: ['2H'] },
      stock: ['4S', '9H', 'QC', '3D', '7C', 'AH', '6D', '8C'],
    },
  );
}

/** How many steps have been taken. It is read off the table, so Undo and a reload keep up. */
export function stepsTaken({ turns, seating, dealer, seat }: View): number {
  return turns.reduce((count, { moves }, turn) => {
    const isEnded = turn < turns.length - 1;
    const isOwn = seatOnTurn(seating, dealer, turn) === seat;
    return isOwn ? count + moves.length + Number(isEnded) : count;
  }, 0);
}

/** Any corner will do for the king. */
export function takesStep({ action: asked }: LessonStep, action: Action): boolean {
  const spell = (one: Action): string => {
    const to = 'to' in one && (isCorner(one.to) ? 'corner' : one.to);
    return [one.kind, 'face' in one && one.face, 'from' in one && one.from, to].join();
  };
  return spell(action) === spell(asked);
}
