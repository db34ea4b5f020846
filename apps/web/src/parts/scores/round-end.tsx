import { paragraph, t } from '@kings-corner/messages';
import type { GamePart } from '@kings-corner/protocol';
import {
  historyOf,
  itemAt,
  type RoundResult,
  ranked,
  type Seating,
  seatOnTurn,
  sum,
  teamOf,
} from '@kings-corner/rules';
import { type ReactNode, useRef } from 'react';
import type { Scene } from '../../base/session/scene.ts';
import { Avatar } from '../../base/ui/avatar.tsx';
import { TeamBadge } from '../../base/ui/team-badge.tsx';
import { moveSentence } from '../../base/words/log.ts';
import { likenessOf, teamName, teamTag, who } from '../../base/words/people.ts';
import {
  gameHeadline,
  goalText,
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
const LONG_HEADLINE = 30;

interface RoundEndProps {
  scene: Scene;
  result: RoundResult;
}

/** What a round did to a team's total. */
export function changeOf(seating: Seating, { payments }: RoundResult, team: number): number {
  return sum(payments.map(({ seat, amount }) => (teamOf(seating, seat) === team ? amount : 0)));
}

/** Each total as pegs on a track that ends at the target. This round's are gold. */
function Pegs({ scene: { view, credited: cast }, result }: RoundEndProps): ReactNode {
  const { rules, seating, totals } = view;
  const changes = totals.map((_, team) => changeOf(seating, result, team));
  const before = totals.map((total, team) => total - itemAt(changes, team));
  const end = rules.scoring === 'chips' ? Math.max(1, ...totals, ...before) : rules.target;
  const holes = Math.min(end, MOST_HOLES);
  const share = (total: number): number =>
    Math.min(1, Math.ceil((Math.max(0, total) / end) * holes) / holes);
  const list = useRef<HTMLOListElement>(null);
  const tags = totals.map((_, team) => teamTag(cast, team));
  const labels = useShortNames(tags, list, 'bdi');
  return (
    <ol
      ref={list}
      className="pegs"
      style={{ '--holes': holes }}
      data-many={totals.length > 4 || undefined}
    >
      {ranked(rules, totals).map((team) => {
        const [total, change] = [itemAt(totals, team), itemAt(changes, team)];
        const [was, now] = [share(total - change), share(total)];
        return (
          <li key={team} data-team={team}>
            {seating.teams > 0 ? <TeamBadge team={team} /> : <Avatar {...likenessOf(cast, team)} />}
            <bdi className="seat-name" aria-hidden="true" translate="no">
              {labels[team]}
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

function changedHands({ playedBy, countsFor }: GamePart): string[] {
  return (countsFor ?? []).flatMap(({ id, name }, seat) => {
    const finisher = playedBy?.[seat];
    return finisher && finisher.id !== id
      ? t('results.countsFor', { name, other: finisher.name })
      : [];
  });
}

function footnote({ game, view, cast, credited }: Scene): string {
  if (game.winners) return paragraph(whyOver(credited, game), ...changedHands(game));
  const hadTurn = view.turns.some(
    (_, turn) => seatOnTurn(view.seating, view.dealer, turn) === cast.seat,
  );
  return hadTurn || cast.seat === null ? goalText(view.rules) : t('results.noTurn');
}

/** Lies where the hand did, so that the last move stays in view above it. */
export function RoundEnd(props: RoundEndProps): ReactNode {
  const { scene, result } = props;
  const { game, cast, credited } = scene;
  const headline = game.winners ? gameHeadline(credited, game.winners) : roundVerdict(cast, result);
  return (
    <section className="round-end" data-final={game.winners !== null || undefined}>
      {game.winners && <Confetti />}
      <h2 className="ribbon" data-long={headline.length > LONG_HEADLINE || undefined}>
        <span>{headline}</span>
      </h2>
      <HowItEnded {...props} />
      <Pegs {...props} />
      <p className="muted">{footnote(scene)}</p>
    </section>
  );
}
