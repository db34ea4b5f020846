import type { Finding, Review } from '@kings-corner/bots/learned';
import { t } from '@kings-corner/messages';
import { PATHS } from '@kings-corner/protocol';
import { itemAt, type Move, type Rules, seatAfter } from '@kings-corner/rules';
import { type ReplayedRound, stepsOf } from '@kings-corner/rules/records';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { navigate } from '../../base/browser/route.ts';
import { CardRow } from '../../base/cards/card.tsx';
import { Button } from '../../base/ui/button.tsx';
import { ErrorLine } from '../../base/ui/fields.tsx';
import { Icon } from '../../base/ui/icon.tsx';
import type { Cast } from '../../base/words/people.ts';
import { unitOf } from '../../base/words/results.ts';
import { mistakeText } from './reasons.ts';
import { useReview } from './use-review.ts';
import './coach.css';

interface CoachProps {
  round: ReplayedRound;
  cast: Cast;
  /** The rounds of its game that came before it. */
  earlier: readonly ReplayedRound[];
  seat: number;
  /** The finding whose better play is on the table. */
  chosen: Finding | null;
  onChoose: (finding: Finding | null) => void;
}

/** Praise is for a round in which every choice was shown to be good. */
function summary({ findings, choices, sound }: Review): string {
  if (findings.length > 0) return t('coach.costliest', { count: findings.length });
  if (choices === 0) return t('coach.noChoice');
  return sound === choices
    ? t('coach.wellPlayed', { choices })
    : t('coach.noFault', { count: choices - sound });
}

function costText(rules: Rules, exact: number): string | null {
  const cost = Math.round(10 * exact) / 10;
  return cost > 0 ? t(`coach.cost.${unitOf(rules)}`, { cost }) : null;
}

function CardsPlayed({ label, moves }: { label: string; moves: readonly Move[] }): ReactNode {
  const cards = moves.flatMap((move) => ('face' in move ? move.face : []));
  const piles = moves.length - cards.length;
  return (
    <>
      <dt>{label}</dt>
      <dd>
        {cards.length > 0 && <CardRow cards={cards} />}
        {piles > 0 && t('coach.pileMoves', { piles })}
        {moves.length === 0 && t('coach.noMove')}
      </dd>
    </>
  );
}

function TryAgain({
  round,
  earlier,
  seat,
  step,
}: Pick<CoachProps, 'round' | 'earlier' | 'seat'> & { step: number }): ReactNode {
  const [hasFailed, setFailed] = useState(false);
  async function tryAgain(): Promise<void> {
    const { dealFrom } = await import('../local/engine/deals.ts');
    await dealFrom(itemAt(stepsOf(round), step).before, seat, earlier);
    navigate(PATHS.play('again'));
  }
  return (
    <>
      <Button look="main" onClick={() => tryAgain().catch(() => setFailed(true))}>
        {t('coach.tryAgain')}
      </Button>
      <ErrorLine text={hasFailed && t('troubles.offline')} />
    </>
  );
}

function FindingItem({ finding, ...props }: CoachProps & { finding: Finding }): ReactNode {
  const { round, cast, seat, chosen, onChoose } = props;
  const opponent = itemAt(cast.names, seatAfter(cast.seating, seat));
  const isOpen = finding === chosen;
  const opener = useRef<HTMLButtonElement>(null);

  // On a phone, this leaves room for the table below it.
  useEffect(() => {
    if (isOpen) opener.current?.scrollIntoView();
  }, [isOpen]);

  return (
    <li hidden={chosen !== null && !isOpen}>
      <button
        ref={opener}
        type="button"
        className="finding"
        aria-expanded={isOpen}
        onClick={() => onChoose(isOpen ? null : finding)}
      >
        <span>
          <b>{t('coach.turn', { turn: finding.turn })}</b>{' '}
          <small>{costText(round.game.rules, finding.cost)}</small>
        </span>{' '}
        <span>{mistakeText(finding.reason, opponent)}</span>
        <Icon name={isOpen ? 'close' : 'next'} />
      </button>
      {isOpen && (
        <div className="finding-detail">
          <dl>
            <CardsPlayed label={t('coach.played')} moves={finding.played} />
            <CardsPlayed label={t('coach.better')} moves={finding.line} />
          </dl>
          <TryAgain round={round} earlier={props.earlier} seat={seat} step={finding.step} />
        </div>
      )}
    </li>
  );
}

/** What the coach makes of one seat's play in a round. */
export function Coach(props: CoachProps): ReactNode {
  const reviewing = useReview(props.round, props.seat);
  return (
    <section className="coach" aria-label={t('coach.title')}>
      <p role="status" hidden={props.chosen !== null}>
        {reviewing.state === 'done' ? summary(reviewing.review) : t(`coach.${reviewing.state}`)}
      </p>
      {reviewing.state === 'failed' && (
        <Button onClick={reviewing.retry}>{t('coach.retry')}</Button>
      )}
      {reviewing.state === 'done' && reviewing.review.findings.length > 0 && (
        <ol>
          {reviewing.review.findings.map((finding) => (
            <FindingItem key={finding.turn} finding={finding} {...props} />
          ))}
        </ol>
      )}
    </section>
  );
}
