import { type ReactNode, useDeferredValue, useMemo } from 'react';
import { useMedia } from '../browser/hooks.ts';
import { isOwnTurn, roundKey, type Scene } from '../connection/scene.ts';
import { RoomHeader } from '../frame/room-header.tsx';
import { usePreferences } from '../memory/preferences.ts';
import { ClaimNotice } from '../people/claim-notice.tsx';
import { GameNotice } from '../people/game-notice.tsx';
import { RoundOver } from '../results/round-over.tsx';
import { roomName } from '../words/people.ts';
import { Actions } from './actions.tsx';
import { Board } from './board/board.tsx';
import { Hand, useFocusAtDeal } from './hand/hand.tsx';
import { useHandOrder } from './hand/order.ts';
import { Ghost } from './input/ghost.tsx';
import { useControls } from './input/use-controls.ts';
import { useTurn } from './input/use-turn.ts';
import { SpokenLog } from './log.tsx';
import { Motion } from './motion/motion.tsx';
import { Prompt } from './prompt.tsx';
import { ScoreLine } from './score-line.tsx';
import { Seats } from './seats/seats.tsx';
import { SharedPanel, SidePanel } from './side-panel.tsx';
import { Tips } from './tips.tsx';
import { TurnDialogs } from './turn-dialogs.tsx';
import { useAlerts } from './use-alerts.ts';
import './table.css';
import './parts.css';

export function TableScreen({ scene }: { scene: Scene }): ReactNode {
  const { room, game, view } = scene;
  const isSharedScreen = room.you === null;
  const hasHelp = usePreferences(({ help }) => help) && room.settings.help;
  const hasSidePanel = useMedia('(min-width: 1240px) and (min-height: 560px)') && !isSharedScreen;
  const mayMove = isOwnTurn(view) && !game.paused;
  const deal = roundKey(game);
  const turn = useTurn({ view, deal, mayMove, hasHelp });
  const { pieces } = turn;
  const hand = useMemo(() => pieces.held(view.seat ?? 0, view.hand), [pieces, view]);
  const order = useHandOrder(hand, `${room.code} ${deal}`);
  const controls = useControls(turn, order);
  const { dragged } = controls;
  // What is only read or heard follows a frame behind the cards, and so never holds them up.
  const lagging = useDeferredValue(scene);
  useAlerts(lagging);
  useFocusAtDeal(deal);

  return (
    <div className="table-screen" data-shared={isSharedScreen || undefined}>
      <Motion
        view={view}
        deal={deal}
        arrangement={order.cards.map(({ id }) => id).join()}
        isDragging={dragged !== null}
      >
        <main className="table" data-own-turn={mayMove || undefined}>
          <h1 className="spoken">{roomName(room)}</h1>
          <RoomHeader room={room} showsTalk={hasSidePanel}>
            <ScoreLine scene={lagging} />
          </RoomHeader>
          <Seats scene={lagging} />
          {mayMove && hasHelp && <Tips view={lagging.view} />}
          <div className="notices" aria-live="polite">
            <ClaimNotice room={room} />
            <GameNotice scene={scene} />
          </div>
          <Board view={view} piles={pieces.piles} placeProps={controls.placeProps} />
          <SpokenLog scene={lagging} />
          <Prompt scene={scene} turn={turn} />
          {view.seat !== null && (
            <Hand seat={view.seat} order={order} cardProps={controls.cardProps} />
          )}
          {game.result && <RoundOver key={deal} scene={scene} result={game.result} />}
          {!game.result && view.seat !== null && <Actions scene={scene} turn={turn} />}
        </main>
        {dragged && <Ghost dragged={dragged} piles={pieces.piles} />}
      </Motion>
      {hasSidePanel && <SidePanel scene={lagging} />}
      {isSharedScreen && <SharedPanel scene={scene} />}
      <TurnDialogs turn={turn} />
    </div>
  );
}
