import { listed, t } from '@kings-corner/messages';
import { itemAt, range, teamOf } from '@kings-corner/rules';
import { memo, type ReactNode } from 'react';
import { CardSymbol } from '../../base/cards/card.tsx';
import type { Scene } from '../../base/session/scene.ts';
import { TeamBadge } from '../../base/ui/team-badge.tsx';
import { cardName } from '../../base/words/cards.ts';
import { colorOf, seatName, teamTag } from '../../base/words/people.ts';
import { lastRoundOf, numberText } from '../../base/words/results.ts';
import { isCrowd, Seats } from '../../parts/seats/seats.tsx';

function roundText({ game: { round, rules, lastRoundBy } }: Scene): string {
  if (lastRoundBy !== null && round === rules.rounds) return t('table.lastRound');
  const { rounds } = rules;
  return rounds === null ? t('table.round', { round }) : t('table.roundOf', { round, rounds });
}

/** The totals that no plaque shows on a phone: one's own, or both teams'. */
function Totals({ scene }: { scene: Scene }): ReactNode {
  const { view, credited: cast } = scene;
  if (view.seat === null || isCrowd(scene)) return null;
  const own = teamOf(view.seating, view.seat);
  const hasTeams = view.seating.teams > 0;
  const others = hasTeams ? range(view.totals.length).filter((team) => team !== own) : [];
  return [own, ...others].map((team) => (
    <span key={team} className="total" data-team={colorOf(cast, team)}>
      {hasTeams && <TeamBadge team={team} />}
      <bdi>{teamTag(cast, team)}</bdi> <b>{numberText(itemAt(view.totals, team))}</b>
    </span>
  ));
}

interface HeadProps {
  scene: Scene;
  speaker?: string;
  onScores?: () => void;
}

/** The far side of the table. On a phone, a tap anywhere on it opens the score sheet. */
export const Head = memo(function Head({ scene, speaker, onScores }: HeadProps): ReactNode {
  const { rules, seating } = scene.view;
  const isLast = lastRoundOf(scene.game) === 'this';
  const endsAtTarget = rules.scoring !== 'chips' && !isLast;
  return (
    <div
      className="head"
      data-crowd={isCrowd(scene) || undefined}
      data-teams={seating.teams > 0 || undefined}
    >
      <p className="score-line" data-last={isLast || undefined}>
        <small className="clipped">{roundText(scene)}</small>
        <span>
          <Totals scene={scene} />
        </span>
        <small className="clipped">{endsAtTarget && t('table.endsAt', rules)}</small>
      </p>
      <Seats scene={scene} speaker={speaker} />
      {onScores && <button type="button" aria-label={t('table.scoreSheet')} onClick={onScores} />}
    </div>
  );
});

/** With open partners, their cards lie face up for the viewer. */
export const PartnersHands = memo(function PartnersHands({ scene }: { scene: Scene }): ReactNode {
  const { view, cast, game } = scene;
  if (view.partnerHands.length === 0 || game.result) return null;
  return (
    <ul className="partners" aria-label={t('table.partnersHands')}>
      {view.partnerHands.map(({ seat, hand }) => (
        <li key={seat} data-team={colorOf(cast, teamOf(view.seating, seat))}>
          <bdi className="team-name">{seatName(cast, seat)}</bdi>
          <span className="spoken">{listed(hand.map(cardName))}</span>
          {hand.map((card, index) => (
            <CardSymbol key={index} card={card} />
          ))}
        </li>
      ))}
    </ul>
  );
});
