import { t } from '@kings-corner/messages';
import { itemAt } from '@kings-corner/rules';
import type { Replay, ReplayedRound } from '@kings-corner/rules/records';
import type { ReactNode } from 'react';
import { Crown } from '../../base/cards/emblems.tsx';
import { dateText } from '../../base/words/language.ts';
import type { Cast } from '../../base/words/people.ts';
import { gameHeadline, roundVerdict } from '../../base/words/results.ts';
import { Printout } from '../print/printout.tsx';
import { Sheet } from '../scores/score-sheet.tsx';

interface OutcomeProps {
  replay: Replay;
  /** Those for whom the game counts. */
  cast: Cast;
}

interface Shown {
  readonly round: ReplayedRound;
  readonly cast: Cast;
}

/** Who won the game, and when. Where the record does not tell, who won the round on show. */
export function Outcome({
  replay: { rounds, endedAt },
  cast,
  shown,
}: OutcomeProps & { shown?: Shown }): ReactNode {
  const last = itemAt(rounds, -1);
  const { winners } = last.game;
  const { ending } = (shown?.round ?? last).game.round;
  const isWholeGame = itemAt(rounds, 0).number === 1;
  const ofGame = isWholeGame && winners && gameHeadline(cast, winners);
  const ofRound = ending && roundVerdict(shown?.cast ?? cast, ending);
  return (
    <div className="outcome">
      {ofGame && <Crown />}
      <h2>{ofGame || ofRound || t('review.unfinished')}</h2>
      {endedAt && <time dateTime={endedAt}>{dateText(endedAt, { dateStyle: 'long' })}</time>}
    </div>
  );
}

export function Scores({ replay, cast }: OutcomeProps): ReactNode {
  const { rules, sheet, totals, roundsMissed, winners } = itemAt(replay.rounds, -1).game;
  const firstRound = itemAt(replay.rounds, 0).number;
  const scores = { cast, rules, sheet, totals, roundsMissed, firstRound };
  const crowned = firstRound === 1 ? winners : null;
  return (
    <>
      <Sheet {...scores} winners={crowned} />
      <Printout title={t('print.scoreSheet')}>
        <Outcome replay={replay} cast={{ ...cast, seat: null }} />
        <Sheet {...scores} winners={crowned} isOnPaper />
      </Printout>
    </>
  );
}
