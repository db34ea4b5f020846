import { t } from '@kings-corner/messages';
import { type ReactNode, useState } from 'react';
import { CardSymbol } from '../../../base/cards/card.tsx';
import type { Scene } from '../../../base/session/scene.ts';
import { IconButton } from '../../../base/ui/button.tsx';
import { Notice } from '../../../base/ui/notice.tsx';
import { cardName } from '../../../base/words/cards.ts';
import { seatName, who } from '../../../base/words/people.ts';

/** Why the first dealer dealt. It goes when a turn ends, so nothing shifts under a finger. */
export function useCutNotice({ game, view, cast }: Scene): ReactNode {
  const [hiddenIn, hideIn] = useState<number | null>(null);
  const isOpening = game.round === 1 && view.turns.length <= 2 && !game.result;
  if (game.cut.length === 0 || !isOpening || hiddenIn === game.number) return null;
  const draws = game.cut.flatMap((round, tie) =>
    round.map((draw) => ({ ...draw, key: `${tie} ${draw.seat}` })),
  );
  const text = t('notices.cut', {
    ...who(cast, game.dealer),
    isHigh: game.rules.firstDealer === 'cutHigh',
    wasTied: game.cut.length > 1,
  });
  return (
    <Notice key="cut" text={text}>
      <ul className="cut">
        {draws.map(({ key, seat, card }) => (
          <li key={key}>
            <CardSymbol card={card} />
            <small className="clipped">{seatName(cast, seat)}</small>
            <span className="spoken">{cardName(card)}</span>
          </li>
        ))}
      </ul>
      <IconButton icon="close" label={t('notices.hideCut')} onClick={() => hideIn(game.number)} />
    </Notice>
  );
}
