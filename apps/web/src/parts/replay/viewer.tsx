import type { Finding } from '@kings-corner/bots/learned';
import { t } from '@kings-corner/messages';
import { itemAt } from '@kings-corner/rules';
import type { Replay, ReplayedRound } from '@kings-corner/rules/records';
import { type ReactNode, useState } from 'react';
import { CopyLink } from '../../base/ui/copy-link.tsx';
import type { Cast } from '../../base/words/people.ts';
import { Coach } from '../coach/coach.tsx';
import { HowToPlayButton } from '../rules/how-to-play-button.tsx';
import { findingFrames, roundFrames } from './frames.ts';
import { creditedNames, namesIn, sameSeatIn } from './names.ts';
import { Outcome, Scores } from './outcome.tsx';
import { FramePlayer } from './player.tsx';
import './review.css';

interface ViewerProps {
  replay: Replay;
  /** The one to show first. */
  opening: ReplayedRound;
  /** The reader's own seat in that round, if they played it. */
  ownSeat: number | null;
  /** A record has no faces, so they are given where the seats are the same in every round. */
  looks?: Cast['looks'];
  linkTo?: (round: number) => string;
  /** What else can be done with the round on show. */
  actions?: (round: number) => ReactNode;
}

export function Viewer(props: ViewerProps): ReactNode {
  const { replay, opening, ownSeat, looks, linkTo, actions } = props;
  const { rounds } = replay;
  const [round, setRound] = useState(opening);
  const [seat, setSeat] = useState(ownSeat);
  const [finding, setFinding] = useState<Finding | null>(null);
  const castIn = (one: ReplayedRound): Cast => ({
    names: namesIn(one),
    seating: one.game.seating,
    seat: sameSeatIn(one, opening, ownSeat),
    looks,
  });
  const cast = castIn(round);
  const lastCast = {
    ...castIn({ ...itemAt(rounds, -1), players: replay.players }),
    names: creditedNames(replay),
  };
  const frames = finding ? findingFrames(cast, round, finding) : roundFrames(cast, round);

  function follow(next: number | null): void {
    setSeat(next);
    setFinding(null);
  }

  function turnTo(next: ReplayedRound): void {
    follow(sameSeatIn(next, round, seat));
    setRound(next);
  }

  return (
    <div className="viewer">
      <Outcome replay={replay} cast={lastCast} shown={{ cast, round }} />
      <div className="viewer-choices">
        <div className="cluster">
          <select
            aria-label={t('review.roundChoice')}
            value={round.number}
            onChange={({ target }) => turnTo(itemAt(rounds, target.selectedIndex))}
          >
            {rounds.map(({ number }) => (
              <option key={number} value={number}>
                {t('review.round', { round: number })}
              </option>
            ))}
          </select>
          <select
            aria-label={t('review.whose')}
            value={seat ?? ''}
            onChange={({ target }) => follow(target.value === '' ? null : Number(target.value))}
          >
            <option value="">{t('review.nobody')}</option>
            {cast.names.map((name, index) => (
              <option key={index} value={index}>
                {index === cast.seat ? t('review.yourPlay') : name}
              </option>
            ))}
          </select>
          <HowToPlayButton game={round.game} />
        </div>
        {round.players.join() !== replay.players.join() && (
          <p className="muted">{t('review.playedBy', { names: cast.names })}</p>
        )}
        {seat !== null && (
          <Coach
            key={`${round.number} ${seat}`}
            round={round}
            cast={cast}
            earlier={rounds.filter(({ number }) => number < round.number)}
            seat={seat}
            chosen={finding}
            onChoose={setFinding}
          />
        )}
      </div>
      <FramePlayer key={`${round.number} ${finding?.step}`} cast={cast} frames={frames} />
      <div className="stack">
        <Scores replay={replay} cast={lastCast} />
        {actions?.(round.number)}
        {linkTo && <CopyLink label={t('review.link')} link={linkTo(round.number)} />}
      </div>
    </div>
  );
}
