import { t } from '@kings-corner/messages';
import { hasGap, isCorner, legalMoves, type Move, SIDES } from '@kings-corner/rules';
import { useEffect } from 'react';
import { prefer, usePreferences } from '../../base/session/preferences.ts';
import { oneTapMove } from './input/turn.ts';
import type { Turn } from './input/use-turn.ts';

/** One that went sooner than this has not been read. */
const READING_MS = 2000;

interface Tip {
  readonly id: 'basics' | 'slip' | 'pile' | 'king' | 'gap' | 'fresh';
  readonly applies: (turn: Turn, moves: readonly Move[]) => boolean;
}

const TIPS: readonly Tip[] = [
  { id: 'basics', applies: () => true },
  { id: 'slip', applies: (_, moves) => moves.some(({ kind }) => kind === 'slip') },
  { id: 'pile', applies: (_, moves) => moves.some(({ kind }) => kind === 'pile') },
  {
    id: 'king',
    applies: ({ situation: { view } }, moves) =>
      moves.some(({ to }) => isCorner(to) && view.layout[to].length === 0),
  },
  { id: 'gap', applies: ({ situation }) => hasGap(situation.view.layout) },
  {
    id: 'fresh',
    applies: ({ pieces }) =>
      Object.values(pieces.piles).some((pile) => pile.some(({ isFresh }) => isFresh)),
  },
];

function markSeen(id: string): void {
  const { tipsSeen } = usePreferences.getState();
  if (!tipsSeen.includes(id)) prefer({ tipsSeen: [...tipsSeen, id] });
}

/** The first unread tip that applies, while there is a move to choose and nothing else to say. */
export function useTip(turn: Turn, isWanted: boolean): string | null {
  const seen = usePreferences(({ tipsSeen }) => tipsSeen);
  const showsArrow = isWanted && SIDES.some((from) => oneTapMove(turn.situation, { from }));
  const unseen = isWanted && !showsArrow ? TIPS.filter(({ id }) => !seen.includes(id)) : [];
  const moves = unseen.length > 0 ? legalMoves(turn.situation.view) : [];
  const id = moves.length > 0 && unseen.find(({ applies }) => applies(turn, moves))?.id;

  useEffect(() => {
    const shownAt = performance.now();
    return () => void (id && performance.now() - shownAt > READING_MS && markSeen(id));
  }, [id]);

  if (showsArrow) return t('table.tip.arrow');
  return id ? t(`table.tip.${id}`) : null;
}
