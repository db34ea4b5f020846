import type { Suit } from '@kings-corner/rules';
import type { ReactNode } from 'react';

const STEM = 'c0 12-4 19-11 24h30c-7-5-11-12-11-24';

/** Each is 100 wide and high, and drawn from wherever the pen is, so that one path can hold ten. */
const PIPS: Record<Suit | 'star', string> = {
  H: 'm50 95c-12-17-46-36-46-63 0-15 11-25 24-25 11 0 18 7 22 17 4-10 11-17 22-17 13 0 24 10 24 25 0 27-34 46-46 63z',
  D: 'm50 1c11 17 26 35 41 49-15 14-30 32-41 49-11-17-26-35-41-49 15-14 30-32 41-49z',
  S: `m50 3c-12 17-42 34-42 56 0 12 9 20 20 20 8 0 14-3 18-7${STEM}c4 4 10 7 18 7 11 0 20-8 20-20 0-22-30-39-42-56z`,
  C: `m36 41a21.5 21.5 0 1 0 10 31${STEM}a21.5 21.5 0 1 0 10-31 21.5 21.5 0 1 0-28 0z`,
  star: 'm50 4 13 31 34 3-26 22 8 34-29-18-29 18 8-34-26-22 34-3z',
};

/** Where the pips of a two to a ten lie: a column from 0 to 2, then a row from 0 to 6. */
const PATTERNS = [
  '11 15',
  '10 13 16',
  '01 21 05 25',
  '00 20 13 06 26',
  '00 20 03 23 06 26',
  '00 20 11 03 23 06 26',
  '00 20 11 03 23 15 06 26',
  '00 20 02 22 13 04 24 06 26',
  '00 20 11 02 22 04 24 15 06 26',
];

const CROWN =
  'M17 72L8 34l23 17 19-31 19 31 23-17-9 38zM17 78h66v10H17z' +
  'M8 22a6 6 0 100 12 6 6 0 000-12M50 8a6 6 0 100 12 6 6 0 000-12M92 22a6 6 0 100 12 6 6 0 000-12';

const JESTERS_CAP =
  'M18 72c2-14-1-24-12-26 10-12 26-8 33 6 0-16 3-29 11-40 8 11 11 24 11 40 7-14 23-18 33-6-11 2-14 12-12 26z' +
  'M7 52a6 6 0 100 12 6 6 0 000-12M93 52a6 6 0 100 12 6 6 0 000-12M16 78h68v11H16z';

interface EmblemProps {
  className?: string;
  path: string;
  box?: string;
}

function Emblem({ className, path, box = '0 0 100 100' }: EmblemProps): ReactNode {
  return (
    <svg className={className} viewBox={box} aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

/** A joker, which has no suit, shows a star. */
export function Pip({ suit }: { suit: Suit | null }): ReactNode {
  return <Emblem className="pip" path={PIPS[suit ?? 'star']} />;
}

/** As many pips as a card's rank, from two to ten. */
export function Pips({ suit, rank }: { suit: Suit; rank: number }): ReactNode {
  const path = PATTERNS[rank - 2]
    ?.split(' ')
    .map(([column, row]) => `M${Number(column) * 115} ${Number(row) * 50}${PIPS[suit]}`);
  return <Emblem className="pip" box="-25 -22 380 444" path={path?.join('') ?? ''} />;
}

export function JestersCap(): ReactNode {
  return <Emblem path={JESTERS_CAP} />;
}

export function Crown(): ReactNode {
  return <Emblem className="crown" path={CROWN} />;
}
