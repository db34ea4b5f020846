// The player's side of a turn: what is picked up, and what comes of putting it somewhere.
import { hint } from '@kings-corner/bots';
import {
  type Action,
  type Card,
  cardOf,
  compulsoryMoves,
  END,
  JOKER,
  legalMoves,
  type Move,
  type Place,
  type View,
} from '@kings-corner/rules';
import { useState } from 'react';
import { makeMove } from '../../connection/moves.ts';
import { isOwnTurn } from '../../connection/scene.ts';
import { cardName } from '../../words/cards.ts';
import { advice, destination } from '../../words/moves.ts';
import { explain, movesOf, type Selection } from './selection.ts';

/** A line for the prompt, with the move that it points at. */
interface Remark {
  readonly text: string;
  readonly isRefusal: boolean;
  readonly move?: Move;
}

interface Progress {
  readonly selection?: Selection;
  readonly remark?: Remark;
  /** The ways a joker could go to the chosen place. */
  readonly choices?: readonly Move[];
  /** A card that could be played, while "End turn anyway?" is asked. */
  readonly overlooked?: Card;
}

export interface Turn extends Progress {
  /** The selection's legal moves. */
  readonly moves: readonly Move[];
  select(selection?: Selection): void;
  /** Says whether a move was made. */
  put(selection: Selection, to: Place): boolean;
  act(action: Action): void;
  end(): void;
  hint(): void;
}

/** Changes with the position, and not when only people come and go. */
function positionKey({ roundNumber, turn, turns }: View): string {
  return `${roundNumber} ${turn} ${turns.length} ${turns.at(-1)?.moves.length}`;
}

export function useTurn(view: View, mayMove: boolean, hasHelp: boolean): Turn {
  const [state, setState] = useState<Progress & { key: string }>({ key: '' });
  const key = `${positionKey(view)} ${mayMove}`;
  const held = state.selection && 'card' in state.selection ? state.selection : undefined;
  // A card picked up while others play stays up; all else was about a position that is gone.
  const kept = { selection: held && view.hand.includes(held.card) ? held : undefined };
  const progress: Progress = state.key === key ? state : kept;
  const set = (next: Progress): void => setState({ ...next, key });

  function act(action: Action): void {
    set({});
    if (mayMove) makeMove(action);
  }

  return {
    ...progress,
    moves: mayMove && progress.selection ? movesOf(view, progress.selection) : [],
    select: (selection) => set({ selection }),
    act,
    put(selection, to) {
      if (!mayMove) {
        const text = isOwnTurn(view) ? 'The game is paused.' : 'It is not your turn yet.';
        set({ remark: { text, isRefusal: true } });
        return false;
      }
      const choices = movesOf(view, selection).filter((move) => move.to === to);
      const [move] = choices;
      if (!move)
        set({ selection, remark: { text: explain(view, selection, to), isRefusal: true } });
      else if (choices.length > 1) set({ selection, choices });
      else act(move);
      return choices.length === 1;
    },
    end() {
      const [move] = compulsoryMoves(view);
      const playable = legalMoves(view).flatMap((open) =>
        'face' in open ? cardOf(open.face) : [],
      );
      // A joker fits nearly anywhere, and is held on purpose.
      const overlooked = playable.find((card) => card !== JOKER);
      if (move && 'face' in move) {
        const where = hasHelp ? ` ${destination(view.layout, move)}` : '';
        const text = `First you must play the ${cardName(move.face)}${where}.`;
        set({ remark: { text, isRefusal: true, move } });
      } else if (hasHelp && overlooked) set({ overlooked });
      else act(END);
    },
    hint() {
      const action = hint(view);
      const move = 'to' in action ? action : undefined;
      set({ remark: { text: advice(view.layout, action), isRefusal: false, move } });
    },
  };
}
