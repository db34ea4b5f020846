import { type Finding, reviewRound } from '@kings-corner/bots';
import { t } from '@kings-corner/messages';
import { itemAt, range } from '@kings-corner/rules';
import type { Replay } from '@kings-corner/rules/records';
import { type ReactNode, useMemo, useState } from 'react';
import { HowToPlayButton } from '../rules/how-to-play-button.tsx';
import { Button } from '../ui/button.tsx';
import { CopyLink } from '../ui/copy-link.tsx';
import { who } from '../words/people.ts';
import { findingFrames, roundFrames } from './frames.ts';
import { FramePlayer } from './player.tsx';
import './review.css';

interface ViewerProps {
  replay: Replay;
  /** Counted from 1. */
  firstRound: number;
  /** The reader's own seat, if they played. */
  ownSeat: number | null;
  linkTo?: (round: number) => string;
}

export function Viewer({ replay, firstRound, ownSeat, linkTo }: ViewerProps): ReactNode {
  const { players, rounds } = replay;
  const [number, setNumber] = useState(firstRound);
  const [seat, setSeat] = useState(ownSeat);
  const [chosen, setChosen] = useState<Finding | null>(null);
  const round = itemAt(rounds, number - 1);
  const cast = { names: players, seating: round.game.seating, seat: ownSeat };
  const findings = useMemo(() => (seat === null ? [] : reviewRound(round, seat)), [round, seat]);
  const finding = chosen && findings.includes(chosen) ? chosen : null;
  const frames = finding ? findingFrames(cast, round, finding) : roundFrames(cast, round);

  return (
    <div className="viewer">
      <div className="viewer-choices">
        <div className="cluster">
          <select
            aria-label={t('review.roundChoice')}
            value={number}
            onChange={({ target }) => setNumber(target.selectedIndex + 1)}
          >
            {range(rounds.length).map((index) => (
              <option key={index} value={index + 1}>
                {t('review.round', { round: index + 1 })}
              </option>
            ))}
          </select>
          <select
            aria-label={t('review.whose')}
            value={seat ?? ''}
            onChange={({ target }) => setSeat(target.value === '' ? null : Number(target.value))}
          >
            <option value="">{t('review.nobody')}</option>
            {range(players.length).map((index) => (
              <option key={index} value={index}>
                {index === ownSeat ? t('review.yourPlay') : players[index]}
              </option>
            ))}
          </select>
          <HowToPlayButton game={round.game} />
        </div>
        {seat !== null && findings.length === 0 && (
          <p role="status">{t('review.wellPlayed', who(cast, seat))}</p>
        )}
        {seat !== null &&
          findings.map((one) => (
            <Button
              key={`${one.kind} ${one.step}`}
              look={one === finding ? 'main' : 'plain'}
              aria-pressed={one === finding}
              onClick={() => setChosen(one)}
            >
              {t(`review.finding.${one.kind}`, { ...who(cast, seat), turn: one.turn })}
            </Button>
          ))}
        {finding && (
          <Button look="link" onClick={() => setChosen(null)}>
            {t('review.back')}
          </Button>
        )}
      </div>
      <FramePlayer
        key={`${number} ${finding?.kind} ${finding?.step}`}
        cast={cast}
        frames={frames}
      />
      {linkTo && <CopyLink label={t('review.link')} link={linkTo(number)} />}
    </div>
  );
}
