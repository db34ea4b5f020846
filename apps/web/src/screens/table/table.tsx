import { t } from '@kings-corner/messages';
import type { ChatMessage } from '@kings-corner/protocol';
import { type Action, teamOf } from '@kings-corner/rules';
import { type ReactNode, useMemo, useRef } from 'react';
import type { Pieces } from '../../base/cards/pieces.ts';
import { isOwnTurn, roundKey, type Scene } from '../../base/session/scene.ts';
import { Avatar } from '../../base/ui/avatar.tsx';
import { Deferred } from '../../base/ui/deferred.tsx';
import { colorOf, likenessOf, roomName } from '../../base/words/people.ts';
import { Board, type Triumph } from '../../parts/board/board.tsx';
import { Hand } from '../../parts/hand/hand.tsx';
import { useHandOrder } from '../../parts/hand/order.ts';
import { SpokenLog } from '../../parts/log/spoken-log.tsx';
import { Motion } from '../../parts/motion/motion.tsx';
import { RoundEnd } from '../../parts/scores/round-end.tsx';
import { Bubble } from '../../parts/talk/said.tsx';
import { Actions } from './actions.tsx';
import { Head, PartnersHands } from './head.tsx';
import { Ghost } from './input/ghost.tsx';
import { useAutoEnd } from './input/use-auto-end.ts';
import { useControls } from './input/use-controls.ts';
import { useTurn } from './input/use-turn.ts';
import { Prompt } from './prompt.tsx';
import { TurnDialogs } from './turn-dialogs.tsx';
import { useScrolls } from './use-scrolls.ts';
import './table.css';
import './narrow.css';
import './narrow-rail.css';
import './sideways.css';
import './wide.css';

/** For a scene from the past: what the prompt says of it, and the buttons that lead on. */
export interface Replay {
  readonly line: [lead: string, rest: string];
  readonly actions: ReactNode;
}

interface TableProps {
  scene: Scene;
  hasHelp: boolean;
  isEasy: boolean;
  /** In a lesson even Easy view waits for End turn, which is one of the steps. */
  isLesson: boolean;
  /** What a helper or the lesson advises. */
  guide?: Action;
  onAction: (action: Action) => void;
  onNudge?: (member: string) => unknown;
  onScores?: () => void;
  /** By `performance.now()`, while a timer runs. */
  turnEndsAt?: number | null;
  /** What was said a moment ago. */
  said?: ChatMessage;
  /** Only the first is shown, so put the most pressing first. */
  notices?: ReactNode;
  /** Buttons that are always on the rail. */
  tools?: ReactNode;
  /** Takes the place of Undo, Hint and End turn once a round is over. */
  afterRound?: ReactNode;
  /** Takes the place of the hand, for a scene with no seat. */
  curtain?: ReactNode;
  replay?: Replay;
}

/** The card that was played last, once that has won the round. */
function triumphOf({ game, view, cast }: Scene, { piles }: Pieces): Triumph | null {
  const seat = game.result?.out ?? null;
  const [last] = Object.values(piles)
    .flat()
    .sort((a, b) => b.step - a.step);
  if (seat === null || !last) return null;
  const face = (
    <span data-team={colorOf(cast, teamOf(view.seating, seat))}>
      <Avatar {...likenessOf(cast, seat)} />
    </span>
  );
  return { id: last.id, face };
}

/** Draws a scene and takes a player's moves on it. It knows of no server. */
export function Table(props: TableProps): ReactNode {
  const { scene, hasHelp, guide, onAction, replay, turnEndsAt = null, said } = props;
  const { room, game, view } = scene;
  const mayMove = isOwnTurn(view) && !game.paused;
  const deal = roundKey(game);
  const isEasy = props.isEasy && !replay;
  const turn = useTurn({ view, deal, mayMove, hasHelp, isEasy, guide }, game.marks, onAction);
  const autoEndsAt = useAutoEnd(turn, !props.isLesson);
  const isEnding = autoEndsAt !== null && !turn.remark;
  const { pieces } = turn;
  const hand = useMemo(() => pieces.held(view.seat ?? 0, view.hand), [pieces, view]);
  const order = useHandOrder(hand, `${room.code} ${deal}`);
  const controls = useControls(turn, order);
  const seat = game.result ? null : view.seat;
  // A shared screen's panel has room for the whole message.
  const bubble = said && room.you && <Bubble key={said.number} room={room} message={said} />;
  const frame = useRef<HTMLElement>(null);
  const scrolls = useScrolls(frame);

  return (
    <Motion view={view} deal={deal}>
      <main
        ref={frame}
        className="table"
        data-taps-once
        data-scrolls={scrolls || undefined}
        data-own-turn={mayMove || undefined}
        data-watching={view.seat === null || undefined}
        data-over={game.result !== null || undefined}
      >
        <h1 className="spoken">{roomName(room)}</h1>
        <Deferred>
          <Head scene={scene} speaker={said?.member} onScores={props.onScores} />
          <PartnersHands scene={scene} />
        </Deferred>
        <Board
          ref={controls.board}
          view={view}
          piles={pieces.piles}
          {...controls.places}
          onSupply={game.result ? undefined : (code) => turn.take({ remark: { code } })}
          triumph={game.result && triumphOf(scene, pieces)}
        />
        <Deferred>{!replay && <SpokenLog scene={scene} />}</Deferred>
        <div className="notices" aria-live="polite">
          {props.notices}
        </div>
        <Deferred phase={game.result === null}>
          <Prompt
            scene={scene}
            turn={turn}
            bubble={!game.result && bubble}
            endsAt={
              autoEndsAt === null ? turnEndsAt : Math.min(autoEndsAt, turnEndsAt ?? autoEndsAt)
            }
            line={isEnding ? ['', t('table.endsItself')] : replay?.line}
          />
        </Deferred>
        {seat !== null && (
          <Hand
            ref={controls.hand}
            seat={seat}
            deal={deal}
            order={order}
            cardProps={controls.cardProps}
          />
        )}
        {!game.result && !replay && props.curtain}
        {game.result && <RoundEnd key={deal} scene={scene} result={game.result} bubble={bubble} />}
        <div className="table-rail">
          <div className="tools">{props.tools}</div>
          {seat !== null && !replay && (
            <Actions scene={scene} turn={turn} onNudge={props.onNudge} />
          )}
          {(replay || game.result) && (
            <div className="actions">{replay?.actions ?? props.afterRound}</div>
          )}
        </div>
      </main>
      {controls.dragged && <Ghost dragged={controls.dragged} piles={pieces.piles} />}
      <TurnDialogs turn={turn} />
    </Motion>
  );
}
