import type { Suit } from '@kings-corner/rules';
import type { ReactNode } from 'react';

const STEM = 'c0 12-4 19-11 24h30c-7-5-11-12-11-24';

const PIPS: Record<Suit | 'star', string> = {
  H: 'M50 93C38 76 6 58 6 32 6 17 17 8 29 8c10 0 17 6 21 16 4-10 11-16 21-16 12 0 23 9 23 24 0 26-32 44-44 61z',
  D: 'M50 3c11 17 24 33 39 47-15 14-28 30-39 47-11-17-24-33-39-47 15-14 28-30 39-47z',
  S: `M50 3C38 20 8 37 8 59c0 12 9 20 20 20 8 0 14-3 18-7${STEM}c4 4 10 7 18 7 11 0 20-8 20-20C92 37 62 20 50 3z`,
  C: `M36 41A21.5 21.5 0 1046 72${STEM}A21.5 21.5 0 1064 41a21.5 21.5 0 10-28 0z`,
  star: 'M50 4l13 31 34 3-26 22 8 34-29-18-29 18 8-34L3 38l34-3z',
};

const BAND = 'M16 78h68v11H16z';

const HEADWEAR = {
  K: `M16 72L6 26l25 20 19-34 19 34 25-20-10 46z${BAND}`,
  Q: `M17 72L7 40l20 13 3-27 13 22 7-24 7 24 13-22 3 27 20-13-10 32zM50 6a7 7 0 100 14 7 7 0 000-14z${BAND}`,
  J: `M16 72c0-22 14-34 33-34s35 12 35 34zM57 33c3-16 18-25 37-23-3 17-12 27-23 30z${BAND}`,
  jester: `M18 72c2-14-1-24-12-26 10-12 26-8 33 6 0-16 3-29 11-40 8 11 11 24 11 40 7-14 23-18 33-6-11 2-14 12-12 26zM7 52a6 6 0 100 12 6 6 0 000-12zM93 52a6 6 0 100 12 6 6 0 000-12z${BAND}`,
} as const;

export type Wearer = keyof typeof HEADWEAR;

function Emblem({ className, path }: { className: string; path: string }): ReactNode {
  return (
    <svg className={className} viewBox="0 0 100 100" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

/** A joker, which has no suit, shows a star. */
export function Pip({ suit }: { suit: Suit | null }): ReactNode {
  return <Emblem className="pip" path={PIPS[suit ?? 'star']} />;
}

export function Headwear({ of }: { of: Wearer }): ReactNode {
  return <Emblem className="headwear" path={HEADWEAR[of]} />;
}

export function Crown(): ReactNode {
  return <Headwear of="K" />;
}
