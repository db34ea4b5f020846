import { t } from '@kings-corner/messages';
import { type Card, type Rules, range, teamOf } from '@kings-corner/rules';
import { memo, type ReactNode, useRef } from 'react';
import { CardBack, CardRow } from '../../base/cards/card.tsx';
import { Crown } from '../../base/cards/emblems.tsx';
import type { Scene } from '../../base/session/scene.ts';
import { Avatar } from '../../base/ui/avatar.tsx';
import { TeamBadge } from '../../base/ui/team-badge.tsx';
import { colorOf, isOwnTeam, likenessOf, seatName } from '../../base/words/people.ts';
import { numberText, totalText, unitOf } from '../../base/words/results.ts';
import { rich } from '../../base/words/rich.ts';
import { centerOf } from '../motion/geometry.ts';
import { useLandmark } from '../motion/motion.tsx';
import { useBox } from '../motion/use-box.ts';
import type { Spot } from './spots.ts';

const MOST_BACKS = 5;
/** A hand that is turned over shows this many. The account has them all. */
const MOST_TURNED_OVER = 7;

/** At a slow table, being away is normal. */
function isMissing({ seats, settings }: Scene['room'], seat: number): boolean {
  return !settings.slow && seats[seat]?.present === false;
}

/** Most telling first, since a plaque shows only one. */
function roles({ room, game, cast, seat }: SeatProps): string[] {
  const player = room.seats[seat];
  const team = teamOf(cast.seating, seat);
  const hasTeams = cast.seating.teams > 0;
  return [
    game.result?.out === seat && t('table.wentOut'),
    player?.standIn ? t('table.role.standIn') : isMissing(room, seat) && t('table.role.away'),
    hasTeams && seat !== cast.seat && isOwnTeam(cast, team) && t('table.role.partner'),
    likenessOf(cast, seat).isBot && t('table.role.computer'),
    game.dealer === seat && t('table.role.dealer'),
  ].filter((role) => typeof role === 'string');
}

/** Where room is short the unit drops out of sight, and never the number. */
function Score({ rules, total }: { rules: Rules; total: number }): ReactNode {
  const unit = unitOf(rules);
  const figure = <b>{numberText(total)}</b>;
  return (
    <span className="score" role="img" aria-label={totalText(rules, total)}>
      {unit === 'points' ? rich('table.points', { total: figure }) : figure}
      {unit === 'chips' && <span className="chip" />}
      {unit === 'wins' && <Crown />}
    </span>
  );
}

function Backs({ count }: { count: number }): ReactNode {
  return (
    <span
      className="backs"
      role="img"
      aria-label={t('table.cards', { count })}
      data-last={count === 1 || undefined}
    >
      {range(Math.min(count, MOST_BACKS)).map((index, _, { length }) => (
        <span key={index} style={{ '--offset': index - (length - 1) / 2 }}>
          <CardBack />
        </span>
      ))}
      <b>{numberText(count)}</b>
    </span>
  );
}

function TurnedOver({ hand }: { hand: readonly Card[] }): ReactNode {
  const shown = hand.length > MOST_TURNED_OVER ? hand.slice(0, MOST_TURNED_OVER - 2) : hand;
  const count = hand.length - shown.length;
  return (
    <span className="turned-over" style={{ '--count': Math.min(hand.length, MOST_TURNED_OVER) }}>
      {hand.length > 0 && <CardRow cards={shown} />}
      {count > 0 && <b>{t('table.more', { count })}</b>}
    </span>
  );
}

interface SeatProps extends Spot, Pick<Scene, 'room' | 'game' | 'cast'> {
  /** The name, made to fit. */
  label: string;
  /** In the name's longest word. */
  letters: number;
  /** Their team's. */
  total: number;
  handSize: number;
  isOnTurn: boolean;
  isSpeaking: boolean;
}

/** It takes no view, so that a move draws only the seat that made it. */
export const Seat = memo(function Seat(props: SeatProps): ReactNode {
  const { room, game, cast, seat, side, along, label, total, handSize, isOnTurn } = props;
  const face = useRef<HTMLSpanElement>(null);
  const box = useBox(face);
  const isAtHand = side === 'own' && !game.result;
  useLandmark(
    `seat ${seat}`,
    box?.width && !isAtHand ? { ...centerOf(box), angle: 0, width: 30 } : null,
  );
  const player = game.result ? undefined : room.seats[seat];
  const team = teamOf(cast.seating, seat);
  const hasTeams = cast.seating.teams > 0;
  const allRoles = roles(props);
  const isWinner = game.winners ? game.winners.includes(team) : game.result?.out === seat;
  return (
    <li
      className="seat"
      style={{ '--along': along, '--letters': props.letters }}
      data-side={side}
      data-team={colorOf(cast, team)}
      data-away={(player && isMissing(room, seat) && !player.standIn) || undefined}
      data-winner={isWinner || undefined}
      data-speaking={props.isSpeaking || undefined}
      aria-current={isOnTurn || undefined}
    >
      <span className="spoken">
        {[seatName(cast, seat), ...(hasTeams ? [t('names.team', { team })] : []), ...allRoles].join(
          t('people.noteSeparator'),
        )}
      </span>
      <span ref={face} className="seat-face">
        <Avatar {...likenessOf(cast, seat)} {...(player?.standIn && { isBot: true })} />
        {hasTeams && <TeamBadge team={team} />}
        {isWinner && game.winners && <Crown />}
      </span>
      <span className="seat-plate">
        <bdi className="seat-name" aria-hidden="true" translate="no">
          {label}
        </bdi>
        <span className="seat-status">
          <Score rules={game.rules} total={total} />
          <span className="seat-role" aria-hidden="true">
            {allRoles[0] && <span className="role">{allRoles[0]}</span>}
          </span>
        </span>
      </span>
      {game.result ? (
        <TurnedOver hand={game.result.hands[seat] ?? []} />
      ) : (
        <Backs count={handSize} />
      )}
    </li>
  );
});
