// The helper's sheet: the piles and the player's hand, in which a tap points and moves nothing.
import { t } from '@kings-corner/messages';
import {
  type Action,
  cardMoves,
  cardOf,
  END,
  formatAction,
  isCorner,
  judgeAction,
  type Move,
  PLACES,
  type Place,
  parseCard,
  pileMoves,
  splitList,
  UNDO,
  type View,
} from '@kings-corner/rules';
import { type ReactNode, useState } from 'react';
import { CardRow, PlayingCard } from '../../base/cards/card.tsx';
import { Crown } from '../../base/cards/emblems.tsx';
import { useRoom, useRoomState } from '../../base/session/room.ts';
import { Button } from '../../base/ui/button.tsx';
import { Dialog } from '../../base/ui/dialog.tsx';
import { cardName, placeNoun } from '../../base/words/cards.ts';
import { actionText } from '../coach/hint.ts';
import { IntentButton } from '../frame/intent-button.tsx';

export function adviceText(view: View, action: Action): string {
  return action.kind === 'undo' ? t('helpMe.undo') : actionText(view, action);
}

/** The other places that the same card or pile could go to, and this one. */
function alternativesTo(view: View, move: Move): Move[] {
  return move.kind === 'pile' ? pileMoves(view, move.from) : cardMoves(view, cardOf(move.face));
}

/** Only a pile's base and top decide what can be done with it. */
function PileEnds({ view, place }: { view: View; place: Place }): ReactNode {
  const pile = view.layout[place];
  if (pile.length === 0) return isCorner(place) && <Crown />;
  return <CardRow cards={pile.filter((_, index) => index === 0 || index === pile.length - 1)} />;
}

interface PointSheetProps {
  /** The helper's own. */
  view: View;
  name: string;
  /** The id of the last action. */
  after: string;
  onClose: () => void;
}

export function PointSheet({ view: own, name, after, onClose }: PointSheetProps): ReactNode {
  const { ask } = useRoom();
  const held = useRoomState(({ known }) => known?.play?.helpedHand ?? '');
  const view = { ...own, hand: splitList(held).flatMap((word) => parseCard(word) ?? []) };
  const [sent, setSent] = useState<{ after: string; action: Action } | null>(null);
  const pointed = sent?.after === after ? sent.action : null;
  const move = pointed && 'to' in pointed ? pointed : null;
  const alternatives = move ? alternativesTo(view, move) : [];

  async function point(action: Action | undefined): Promise<void> {
    if (action && (await ask('point', { after, action: formatAction(action) }))) {
      setSent({ after, action });
    }
  }

  const footer = (
    <>
      {judgeAction(view, UNDO) === null && (
        <Button onClick={() => point(UNDO)}>{t('helpMe.suggestUndo')}</Button>
      )}
      <Button disabled={judgeAction(view, END) !== null} onClick={() => point(END)}>
        {t('helpMe.end')}
      </Button>
      <IntentButton sends="endHelp" intent={{}}>
        {t('helpMe.stop')}
      </IntentButton>
    </>
  );
  return (
    <Dialog title={t('helpMe.title', { name })} onClose={onClose} footer={footer}>
      <p className="point-status" aria-live="polite">
        {pointed ? t('helpMe.shown', { name, advice: adviceText(view, pointed) }) : t('helpMe.how')}
      </p>
      <div className="point-places">
        {PLACES.map((place) => {
          const there = alternatives.find(({ to }) => to === place);
          const next = there ?? pileMoves(view, place)[0];
          return (
            <Button
              key={place}
              style={{ gridArea: place }}
              aria-pressed={move?.to === place || (move?.kind === 'pile' && move.from === place)}
              data-fits={there ? true : undefined}
              disabled={!next}
              onClick={() => point(next)}
            >
              <span className="spoken">{placeNoun(place)()}</span>
              <PileEnds view={view} place={place} />
            </Button>
          );
        })}
      </div>
      <fieldset className="point-hand">
        <legend>{t('helpMe.hand', { name })}</legend>
        {view.hand.map((card, index) => {
          const [first] = cardMoves(view, card);
          return (
            <Button
              key={index}
              aria-label={cardName(card)}
              aria-pressed={move !== null && 'face' in move && cardOf(move.face) === card}
              disabled={!first}
              onClick={() => point(first)}
            >
              <PlayingCard card={card} />
            </Button>
          );
        })}
      </fieldset>
    </Dialog>
  );
}
