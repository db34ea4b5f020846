import { itemAt } from '@kings-corner/rules';
import { type ReactNode, useState } from 'react';
import { PlayingCard } from '../cards/card.tsx';
import { ask } from '../connection/intents.ts';
import type { Scene } from '../connection/scene.ts';
import { isHost } from '../people/roles.ts';
import { SeatOffer } from '../people/seat-offer.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { cardName } from '../words/cards.ts';
import { isolated } from '../words/grammar.ts';
import { personName, seatName } from '../words/people.ts';

function CutNotice({ scene: { game, cast } }: { scene: Scene }): ReactNode {
  const [isDismissed, setDismissed] = useState(false);
  if (isDismissed) return null;
  const draws = game.cut.flatMap((round, tie) =>
    round.map((draw) => ({ ...draw, key: `${tie} ${draw.seat}` })),
  );
  const who = seatName(cast, game.dealer);
  return (
    <Notice text={`${who} cut lowest${game.cut.length > 1 ? ', after a tie,' : ''} and dealt.`}>
      <ul className="cut">
        {draws.map(({ key, seat, card }) => (
          <li key={key}>
            <PlayingCard card={card} />
            <small className="clipped">{seatName(cast, seat)}</small>
            <span className="spoken">{cardName(card)}</span>
          </li>
        ))}
      </ul>
      <IconButton icon="close" label="Hide the cut" onClick={() => setDismissed(true)} />
    </Notice>
  );
}

/** The one thing that most needs saying besides the play. */
export function GameNotice({ scene }: { scene: Scene }): ReactNode {
  const { room, game, view } = scene;
  const player = view.turn === null ? null : itemAt(room.seats, view.turn);
  if (game.paused) {
    return (
      <Notice
        text={`Paused until ${isHost(room) ? 'you resume' : `${personName(room, room.host)} resumes`}.`}
      >
        {isHost(room) && <Button onClick={() => ask('pause', { paused: false })}>Resume</Button>}
      </Notice>
    );
  }
  if (player && !player.present && !player.standIn && view.seat !== null) {
    return (
      <Notice text={`${isolated(player.name)} is away.`}>
        <Button onClick={() => ask('standIn', { member: player.id })}>
          Let the computer stand in
        </Button>
      </Notice>
    );
  }
  if (view.seat === null && room.you) {
    const isWaiting = room.people.some(({ id, waiting }) => id === room.you && waiting);
    return (
      <Notice
        text={isWaiting ? 'You are watching, and in line for the next game.' : 'You are watching.'}
      >
        <SeatOffer room={room} />
      </Notice>
    );
  }
  // It goes when a turn ends, so that the piles never shift under someone's finger.
  const isOpening =
    game.round === 1 && game.cut.length > 0 && view.turns.length <= 2 && !game.result;
  return isOpening && <CutNotice key={game.number} scene={scene} />;
}
