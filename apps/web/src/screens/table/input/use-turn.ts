import type { TurnMark } from '@kings-corner/protocol';
import type { Action, Move, View } from '@kings-corner/rules';
import { useMemo, useState } from 'react';
import { type Picks, type Pieces, piecesOf, withPick } from '../../../base/cards/pieces.ts';
import {
  carriedOver,
  movesOf,
  type Progress,
  type Selection,
  type Situation,
  type Step,
} from './turn.ts';

export interface Turn extends Progress {
  readonly situation: Situation;
  readonly pieces: Pieces;
  /** The selection's legal moves. */
  readonly moves: readonly Move[];
  /** Keeps what a touch left, and sends its action. Says whether there was one. */
  take(step: Step): boolean;
}

const NO_PICKS: Picks = {};

function picksAfter(picks: Picks, view: View, action?: Action, selection?: Selection): Picks {
  const playsCard = action && 'face' in action && selection && 'id' in selection;
  return playsCard ? withPick(picks, view, selection.id) : picks;
}

export function useTurn(
  situation: Situation,
  marks: readonly TurnMark[],
  onAction: (action: Action) => void,
): Turn {
  const { view, deal, mayMove } = situation;
  const [kept, keep] = useState({ progress: {}, situation, picks: NO_PICKS });
  const progress = carriedOver(kept.progress, kept.situation, situation);
  const picks = kept.situation.deal === deal ? kept.picks : NO_PICKS;
  const [checkpoints] = useState([]);
  const pieces = useMemo(
    () => piecesOf(view, picks, marks, checkpoints),
    [view, picks, marks, checkpoints],
  );

  return {
    ...progress,
    situation,
    pieces,
    moves: movesOf(situation, progress.selection),
    take({ action, moved = progress.selection, ...next }) {
      keep({
        progress: next,
        situation,
        picks: picksAfter(picks, view, action, moved),
      });
      if (action && mayMove) onAction(action);
      return action !== undefined;
    },
  };
}
