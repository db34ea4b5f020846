import { listed, paragraph, t } from '@kings-corner/messages';
import type { GamePart } from '@kings-corner/protocol';
import {
  historyOf,
  itemAt,
  type Payment,
  type RoundResult,
  ranked,
  type Seating,
  seatOnTurn,
  sum,
  teamOf,
} from '@kings-corner/rules';
import { type ReactNode, useRef } from 'react';
import { CardSymbol } from '../../base/cards/card.tsx';
import { Crown } from '../../base/cards/emblems.tsx';
import type { Scene } from '../../base/session/scene.ts';
import { Avatar } from '../../base/ui/avatar.tsx';
import { TeamBadge } from '../../base/ui/team-badge.tsx';
import { cardName } from '../../base/words/cards.ts';
import { moveSentence } from '../../base/words/log.ts';
import {
  colorOf,
  isOwnTeam,
  likenessOf,
  playerName,
  teamName,
  teamTag,
  who,
} from '../../base/words/people.ts';
import {
  gameHeadline,
  goalText,
  lastRoundOf,
  numberText,
  roundVerdict,
  signed,
  whyOver,
} from '../../base/words/results.ts';
import { rich } from '../../base/words/rich.ts';
import { MoveSymbols } from '../log/move-symbols.tsx';
import { useShortNames } from '../seats/short-names.ts';
import { Confetti } from './confetti.tsx';
import './round-end.css';

/** A track has a hole for each point, up to this many. */
const MOST_HOLES = 25;
/** A headline longer than this is set smaller. */
const LONG_HEADLINE = 20;

interface RoundEndProps {
  scene: Scene;
  result: RoundResult;
}

/** What these payments did to a team's total. */
export function changeOf(seating: Seating, payments: readonly Payment[], team: number): number {
  return sum(payments.map(({ seat, amount }) => (teamOf(seating, seat) === team ? amount : 0)));
}

/** Each total as pegs on a track that ends at the target. This round's are gold. */
function Pegs({ scene: { game, view, credited: cast }, result }: RoundEndProps): ReactNode {
  const { rules, seating, totals } = view;
  const changes = totals.map((_, team) => changeOf(seating, result.payments, team));
  const before = totals.map((total, team) => total - itemAt(changes, team));
  const end = rules.scoring === 'chips' ? Math.max(1, ...totals, ...before) : rules.target;
  const holes = Math.min(end, MOST_HOLES);
  const share = (total: number): number =>
    Math.min(1, Math.ceil((Math.max(0, total) / end) * holes) / holes);
  const list = useRef<HTMLOListElement>(null);
  const teams = ranked(rules, totals);
  const tags = teams.map((team) => teamTag(cast, team));
  const labels = useShortNames(tags, list);
  return (
    <ol
      ref={list}
      className="pegs"
      style={{ '--holes': holes, '--letters': Math.max(...tags.map(({ length }) => length)) }}
      data-many={totals.length > 4 || undefined}
    >
      {teams.map((team, at) => {
        const [total, change] = [itemAt(totals, team), itemAt(changes, team)];
        const [was, now] = [share(total - change), share(total)];
        return (
          <li
            key={team}
            data-team={colorOf(cast, team)}
            data-winner={game.winners?.includes(team) || undefined}
          >
            {seating.teams > 0 ? <TeamBadge team={team} /> : <Avatar {...likenessOf(cast, team)} />}
            <bdi className="seat-name" aria-hidden="true" translate="no">
              {labels[at]}
            </bdi>
            <span className="spoken">{teamName(cast, team)}</span>
            <span
              className="track"
              style={{ '--kept': Math.min(was, now), '--moved': Math.abs(now - was) }}
              data-lost={change < 0 || undefined}
            />
            <small>{change !== 0 && signed(change)}</small> <b>{numberText(total)}</b>
          </li>
        );
      })}
    </ol>
  );
}

function HowItEnded({ scene: { view, cast }, result }: RoundEndProps): ReactNode {
  const last = historyOf(view)
    .at(-1)
    ?.events.findLast(({ kind }) => kind === 'moved');
  if (result.out === null || last?.kind !== 'moved') return <p>{t('results.allPassed')}</p>;
  const play = (
    <span role="img" aria-label={moveSentence(who(cast, result.out), last.layout, last.move)}>
      <MoveSymbols {...last} />
    </span>
  );
  return <p className="winning-play">{rich('results.winningPlay', { play })}</p>;
}

/** The others' cards are turned over at their seats. */
function OwnCards({ scene: { cast }, result }: RoundEndProps): ReactNode {
  const hand = cast.seat === null ? [] : itemAt(result.hands, cast.seat);
  const cards = (
    <span role="img" aria-label={listed(hand.map(cardName))}>
      {hand.map((card, index) => (
        <CardSymbol key={index} card={card} />
      ))}
    </span>
  );
  return hand.length > 0 && <p className="own-cards">{rich('results.ownCards', { cards })}</p>;
}

function changedHands({ playedBy, countsFor }: GamePart): string[] {
  return (countsFor ?? []).flatMap((credited, seat) => {
    const finisher = playedBy?.[seat];
    return finisher && finisher.id !== credited.id
      ? t('results.countsFor', { name: playerName(credited), other: playerName(finisher) })
      : [];
  });
}

function footnote({ game, view, cast, credited }: Scene): string {
  if (game.winners) return paragraph(whyOver(credited, game), ...changedHands(game));
  const hadTurn = view.turns.some(
    (_, turn) => seatOnTurn(view.seating, view.dealer, turn) === cast.seat,
  );
  const lastRound = lastRoundOf(game);
  const wasTooQuick = !hadTurn && cast.seat !== null && !lastRound;
  return wasTooQuick ? t('results.noTurn') : goalText(view.rules, lastRound);
}

/** Lies where the hand did, so that the last move stays in view above it. */
export function RoundEnd({ bubble, ...props }: RoundEndProps & { bubble?: ReactNode }): ReactNode {
  const { scene, result } = props;
  const { game, cast, credited } = scene;
  const headline = game.winners ? gameHeadline(credited, game.winners) : roundVerdict(cast, result);
  // Someone who only watches cheers for whoever won.
  const isGlad = game.winners?.some((team) => credited.seat === null || isOwnTeam(credited, team));
  return (
    <section className="round-end" data-final={game.winners !== null || undefined}>
      {isGlad && <Confetti />}
      <h2 className="ribbon" data-long={headline.length > LONG_HEADLINE || undefined}>
        <span>
          {game.winners && <Crown />}
          {headline}
        </span>
      </h2>
      <OwnCards {...props} />
      <HowItEnded {...props} />
      <Pegs {...props} />
      {bubble || <p className="muted">{footnote(scene)}</p>}
    </section>
  );
}
