import { t } from '@kings-corner/messages';
import { isHost, isOffered } from '@kings-corner/protocol';
import { itemAt } from '@kings-corner/rules';
import { type ReactNode, useState } from 'react';
import { CardSymbol } from '../cards/card.tsx';
import { ask } from '../connection/intents.ts';
import type { Scene } from '../connection/scene.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { cardName } from '../words/cards.ts';
import { personName, seatName, who } from '../words/people.ts';
import { SeatOffer } from './seat-offer.tsx';

function CutNotice({ scene: { game, cast } }: { scene: Scene }): ReactNode {
  const [isDismissed, setDismissed] = useState(false);
  if (isDismissed) return null;
  const draws = game.cut.flatMap((round, tie) =>
    round.map((draw) => ({ ...draw, key: `${tie} ${draw.seat}` })),
  );

  return (
    <Notice text={t('people.cut', { ...who(cast, game.dealer), wasTied: game.cut.length > 1 })}>
      <ul className="cut">
        {draws.map(({ key, seat, card }) => (
          <li key={key}>
            <CardSymbol card={card} />
            <small className="clipped">{seatName(cast, seat)}</small>
            <span className="spoken">{cardName(card)}</span>
          </li>
        ))}
      </ul>
      <IconButton icon="close" label={t('people.hideCut')} onClick={() => setDismissed(true)} />
    </Notice>
  );
}

/** The most pressing news of a game: a pause, an absence, that one is watching, or the cut. */
export function GameNotice({ scene }: { scene: Scene }): ReactNode {
  const { room, game, view } = scene;
  const player = view.turn === null ? null : itemAt(room.seats, view.turn);
  if (game.paused) {
    return (
      <Notice text={t('people.paused', { isYou: isHost(room), name: personName(room, room.host) })}>
        {isOffered(room, 'pause') && (
          <Button onClick={() => ask('pause', { paused: false })}>{t('people.resume')}</Button>
        )}
      </Notice>
    );
  }
  if (player && isOffered(room, 'standIn', { member: player.id })) {
    return (
      <Notice text={t('people.isAway', { name: player.name })}>
        <Button onClick={() => ask('standIn', { member: player.id })}>
          {t('people.letStandIn')}
        </Button>
      </Notice>
    );
  }
  if (isOffered(room, 'sit')) {
    const isWaiting = room.people.some(({ id, waiting }) => id === room.you && waiting);
    return (
      <Notice text={isWaiting ? t('people.watchingInLine') : t('people.watching')}>
        <SeatOffer room={room} />
      </Notice>
    );
  }
  // It goes when a turn ends, so that the piles never shift under someone's finger.
  const isOpening =
    game.round === 1 && game.cut.length > 0 && view.turns.length <= 2 && !game.result;
  return isOpening && <CutNotice key={game.number} scene={scene} />;
}
