import { t } from '@kings-corner/messages';
import {
  itemAt,
  PAYMENT_REASONS,
  type RoundResult,
  ranked,
  seatsOf,
  sum,
  teamOf,
} from '@kings-corner/rules';
import type { ReactNode } from 'react';
import { CardRow } from '../../base/cards/card.tsx';
import type { Scene } from '../../base/session/scene.ts';
import { Faces } from '../../base/ui/avatar.tsx';
import { colorOf, likenessOf, seatName, teamName } from '../../base/words/people.ts';
import { handWorking, signed, totalText } from '../../base/words/results.ts';
import { changeOf } from './round-end.tsx';

interface AccountProps {
  scene: Scene;
  result: RoundResult;
}

/** Why a hand cost nothing, when it did not. */
function handNote({ scene: { view }, result }: AccountProps, seat: number): string | null {
  if (seat === result.out) return view.rules.scoring === 'wins' ? null : t('results.note.out');
  if (result.payments.some((paid) => paid.seat === seat && paid.reason === 'hand')) return null;
  const isPartner =
    result.out !== null && teamOf(view.seating, seat) === teamOf(view.seating, result.out);
  return t(isPartner ? 'results.note.partner' : 'results.note.free');
}

function SeatAccount({ seat, ...props }: AccountProps & { seat: number }): ReactNode {
  const { view, cast } = props.scene;
  const hand = itemAt(props.result.hands, seat);
  const note = handNote(props, seat);
  const lines = PAYMENT_REASONS.flatMap((reason) => {
    const paid = props.result.payments.filter((one) => one.seat === seat && one.reason === reason);
    const amount = sum(paid.map((one) => one.amount));
    const intoPot = sum(paid.map((one) => one.paid ?? 0));
    const values = {
      times: paid.length,
      fine: view.rules.withheldKingPenalty,
      working: handWorking(view.rules, hand),
    };
    const figure = intoPot > 0 ? t('results.intoPot', { count: intoPot }) : signed(amount);
    return amount === 0 && intoPot === 0
      ? []
      : { text: t(`results.paid.${reason}`, values), figure };
  });
  return (
    <div className="seat-account">
      {view.seating.teams > 0 && <b>{seatName(cast, seat)}</b>}
      {hand.length > 0 && <CardRow cards={hand} />}
      <ul>
        {note && <li>{note}</li>}
        {lines.map(({ text, figure }) => (
          <li key={text}>
            {text} <b>{figure}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Every hand, and every point or chip that changed hands in the round. The leaders first. */
export function RoundAccount(props: AccountProps): ReactNode {
  const { view, cast } = props.scene;
  return (
    <div className="accounts">
      {ranked(view.rules, view.totals).map((team) => {
        const seats = seatsOf(view.seating, team);
        const change = changeOf(view.seating, props.result.payments, team);
        return (
          <div key={team} className="account" data-team={colorOf(cast, team)}>
            <h3>
              <Faces people={seats.map((seat) => likenessOf(cast, seat))} />
              <span className="team-name">{teamName(cast, team)}</span>{' '}
              <span>{totalText(view.rules, itemAt(view.totals, team))}</span>{' '}
              <small>
                {change === 0
                  ? t('results.noChange')
                  : t('results.change', { change: signed(change) })}
              </small>
            </h3>
            {seats.map((seat) => (
              <SeatAccount key={seat} seat={seat} {...props} />
            ))}
          </div>
        );
      })}
    </div>
  );
}
