import { paragraph, t } from '@kings-corner/messages';
import { itemAt, legalMoves, nextSeat } from '@kings-corner/rules';
import type { ReactNode } from 'react';
import { isOwnTurn, type Scene } from '../connection/scene.ts';
import { useConnection } from '../connection/store.ts';
import { usePreferences } from '../memory/preferences.ts';
import { Countdown } from '../ui/countdown.tsx';
import { cardName, placeName } from '../words/cards.ts';
import { gameHeadline, roundEnding } from '../words/results.ts';
import type { Turn } from './input/use-turn.ts';
import { isRefusal, remarkText } from './remarks.ts';

function nextStep({ selection, moves, situation: { view, hasHelp } }: Turn): string {
  if (!selection) {
    return t(hasHelp && legalMoves(view).length === 0 ? 'table.stuck' : 'table.choose');
  }
  const chosen = 'from' in selection ? placeName(selection.from) : cardName(selection.card);
  return t(hasHelp && moves.length === 0 ? 'table.nowhere' : 'table.choosePlace', { chosen });
}

function wording(scene: Scene, turn: Turn, isSorting: boolean): [lead: string, rest: string] {
  const { room, game, view, cast } = scene;
  if (game.winners) return [gameHeadline(cast, game.winners), ''];
  if (game.result) return [roundEnding(cast, game.result), ''];
  if (view.turn === null) return [t('table.lastCard'), ''];
  if (game.paused) return [t('moves.paused'), ''];
  if (isOwnTurn(view)) return [t('table.yourTurn'), nextStep(turn)];
  if (isSorting) return ['', t('table.sorting')];
  const { name, present, standIn } = itemAt(room.seats, view.turn);
  if (!present && !standIn) return ['', t('table.waitingFor', { name })];
  if (!room.seats.some((seat) => !seat.bot && seat.present))
    return ['', t('table.waitingForAnyone')];
  const isNext = nextSeat(view) === view.seat && view.seating.players > 2;
  return ['', paragraph(t('table.playing', { name }), isNext && t('table.youAreNext'))];
}

/** The one line that says what to do now. */
export function Prompt({ scene, turn }: { scene: Scene; turn: Turn }): ReactNode {
  const { remark, selection, situation } = turn;
  const endsAt = useConnection(({ turnEndsAt }) => turnEndsAt);
  const sortsByHand = usePreferences(({ sort }) => sort === 'own');
  const [lead, rest] = remark
    ? ['', remarkText(situation, remark)]
    : wording(scene, turn, sortsByHand && selection !== undefined);
  return (
    <div className="prompt">
      <p role="status" className={remark && isRefusal(remark) ? 'error' : undefined}>
        <b>{lead}</b> {rest}
      </p>
      {endsAt !== null && <Countdown endsAt={endsAt} />}
    </div>
  );
}
