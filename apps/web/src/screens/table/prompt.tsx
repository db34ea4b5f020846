import { paragraph, t } from '@kings-corner/messages';
import {
  colorOf,
  dutyOf,
  isCorner,
  itemAt,
  JOKER,
  legalMoves,
  nextSeat,
  rankOf,
} from '@kings-corner/rules';
import type { ReactNode } from 'react';
import { usePreferences } from '../../base/session/preferences.ts';
import { isOwnTurn, type Scene } from '../../base/session/scene.ts';
import { Countdown } from '../../base/ui/countdown.tsx';
import { cardNoun, kindNoun, placeNoun } from '../../base/words/cards.ts';
import { turnsMissed } from '../../base/words/log.ts';
import { gameHeadline, roundEnding } from '../../base/words/results.ts';
import { feeForEnding, isPlayingOut, type Selection, type Situation } from './input/turn.ts';
import type { Turn } from './input/use-turn.ts';
import { isRefusal, remarkText } from './remarks.ts';
import { useTip } from './tips.ts';

/** Past each of these lengths the line is set smaller, so that it stays within its two rows. */
const LENGTHS = [44, 84];

/** Its lead is in gold. */
type Line = [lead: string, rest?: string];

function whereTo(selection: Selection, { moves, situation: { view, hasHelp } }: Turn): Line {
  const isPile = 'from' in selection;
  const chosen = isPile ? placeNoun(selection.from) : cardNoun(selection.card);
  const [first] = moves;
  if (hasHelp && !first) return ['', t('table.nowhere', { chosen })];
  if (!hasHelp || !first || (!isPile && selection.card === JOKER)) {
    return [t('table.choosePlace', { chosen })];
  }
  const move = moves.find(({ to }) => isCorner(to) || view.layout[to].length > 0) ?? first;
  const way = move.kind === 'slip' ? 'under' : 'on';
  const face = view.layout[move.to].at(way === 'under' ? 0 : -1);
  if (!face) return [isCorner(move.to) ? t('table.put.corner', { isPile }) : t('table.put.gap')];
  const kind = kindNoun(rankOf(face), colorOf(face));
  return [way === 'under' ? t('table.put.under', { kind }) : t('table.put.on', { isPile, kind })];
}

/** Without help, the warning must not tell whether a card fits. */
function warnsOffPassing({ view, hasHelp }: Situation): boolean {
  return isPlayingOut(view) && (!hasHelp || dutyOf(view) !== null);
}

function ownTurn({ room, game, view }: Scene, turn: Turn, tip: string | null): Line {
  if (turn.selection) return whereTo(turn.selection, turn);
  // A slow table has just replayed them.
  const count = room.settings.slow ? 0 : turnsMissed(view, game.marks);
  if (count > 0) return [t('table.yourTurn'), t('table.missed', { count })];
  if (warnsOffPassing(turn.situation)) return [t('table.yourTurn'), t('moves.playOut')];
  if (!turn.situation.hasHelp || legalMoves(view).length > 0) {
    return [t('table.yourTurn'), tip ?? t('table.choose')];
  }
  const fee = feeForEnding(view);
  return [
    t('table.yourTurn'),
    paragraph(t('table.stuck'), fee > 0 && t('table.passCosts', { fee })),
  ];
}

function othersTurn({ room, view, cast }: Scene, seat: number): string {
  const { present, standIn } = itemAt(room.seats, seat);
  const name = itemAt(cast.names, seat);
  if (!present && !standIn) return t('table.waitingFor', { name });
  if (!room.seats.some((one) => !one.bot && one.present)) return t('table.waitingForAnyone');
  const isNext = nextSeat(view) === view.seat && view.seating.players > 2;
  return paragraph(t('table.playing', { name }), isNext && t('table.youAreNext'));
}

interface PromptProps {
  scene: Scene;
  turn: Turn;
  /** By `performance.now()`, while a timer runs. */
  endsAt: number | null;
  /** Said in place of what to do, while the round goes on. */
  line?: Line;
  /** Talk. It takes the place of advice, but not of whose turn it is, or of an answer to a touch. */
  bubble?: ReactNode;
}

/** The one line that says what to do now. */
export function Prompt({ scene, turn, endsAt, line, bubble }: PromptProps): ReactNode {
  const { game, view, cast, credited } = scene;
  const { remark, selection, situation } = turn;
  const sortsByHand = usePreferences(({ sort }) => sort === 'own');
  const hasRoomForTip = !selection && !remark && !warnsOffPassing(situation);
  const tip = useTip(turn, situation.mayMove && situation.hasHelp && hasRoomForTip);
  const isAnswer = Boolean(remark || (selection && situation.mayMove));
  const talk = !isAnswer && !line && bubble;

  function wording(): Line {
    if (game.winners) return [gameHeadline(credited, game.winners)];
    if (game.result) return [roundEnding(cast, game.result)];
    if (line) return line;
    if (remark) return ['', remarkText(situation, remark)];
    if (view.turn === null) return [t('table.lastCard')];
    if (game.paused) return [t('moves.paused')];
    if (isOwnTurn(view)) return ownTurn(scene, turn, tip);
    return ['', sortsByHand && selection ? t('table.sorting') : othersTurn(scene, view.turn)];
  }

  /** A narrow screen goes by this in choosing between the line and a notice. */
  function purpose(): 'time' | 'answer' | 'turn' | 'waiting' {
    if (endsAt !== null) return 'time';
    if (isAnswer) return 'answer';
    return situation.mayMove ? 'turn' : 'waiting';
  }

  const [lead, rest = ''] = wording();
  return (
    <div
      className={game.result ? 'prompt spoken' : 'prompt'}
      data-length={LENGTHS.filter((most) => lead.length + rest.length > most).length}
      data-says={purpose()}
    >
      <p role="status" className={remark && isRefusal(remark) ? 'error' : undefined}>
        <b>{lead}</b>
        <span className={talk ? 'spoken' : undefined}>{lead && rest ? ` ${rest}` : rest}</span>
      </p>
      {talk}
      {endsAt !== null && <Countdown endsAt={endsAt} />}
    </div>
  );
}
