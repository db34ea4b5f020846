import type { Review } from '@kings-corner/bots';
import type { ReplayedRound } from '@kings-corner/rules/records';
import { proxy } from 'comlink';
import { useEffect, useState } from 'react';
import { think } from './think.ts';

type Reviewing =
  | { readonly state: 'working'; readonly share: number }
  | { readonly state: 'done'; readonly review: Review }
  | { readonly state: 'failed'; readonly retry: () => void };

const STARTED: Reviewing = { state: 'working', share: 0 };

/** Has the worker judge a seat's turns. */
export function useReview(round: ReplayedRound, seat: number): Reviewing {
  const [reviewing, setReviewing] = useState(STARTED);

  useEffect(() => {
    let isWanted = true;
    function start(): void {
      let isOver = false;
      const finish = (outcome: Reviewing): void => {
        isOver = true;
        if (isWanted) setReviewing(outcome);
      };
      // Progress comes by a channel of its own, and may arrive after the answer.
      const onProgress = (done: number, total: number): void => {
        if (isWanted && !isOver) setReviewing({ state: 'working', share: done / total });
      };
      setReviewing(STARTED);
      think((jobs) => jobs.coachRound(round, seat, proxy(onProgress))).then(
        (review) => finish({ state: 'done', review }),
        () => finish({ state: 'failed', retry: start }),
      );
    }
    start();
    return () => {
      isWanted = false;
    };
  }, [round, seat]);

  return reviewing;
}
