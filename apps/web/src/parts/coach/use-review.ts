import type { Review } from '@kings-corner/bots/learned';
import type { ReplayedRound } from '@kings-corner/rules/records';
import { useEffect, useState } from 'react';

type Reviewing =
  | { readonly state: 'working' }
  | { readonly state: 'done'; readonly review: Review }
  | { readonly state: 'failed'; readonly retry: () => void };

/** Fetches the coach, and has it judge a seat's turns. */
export function useReview(round: ReplayedRound, seat: number): Reviewing {
  const [reviewing, setReviewing] = useState<Reviewing>({ state: 'working' });

  useEffect(() => {
    let isWanted = true;
    function start(): void {
      setReviewing({ state: 'working' });
      import('@kings-corner/bots/learned')
        .then(({ coachRound }): Reviewing => ({ state: 'done', review: coachRound(round, seat) }))
        .catch((): Reviewing => ({ state: 'failed', retry: start }))
        .then((outcome) => isWanted && setReviewing(outcome));
    }
    start();
    return () => {
      isWanted = false;
    };
  }, [round, seat]);

  return reviewing;
}
