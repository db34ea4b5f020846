import type { ReactNode } from 'react';
import './team-badge.css';

/** A star, a bolt, a moon and a leaf. */
const BADGES = [
  'M12 4l2.3 5.3 5.7.5-4.3 3.8 1.3 5.6-5-3-5 3 1.3-5.6L4 9.8l5.7-.5z',
  'M14 3.5L6.5 13.5h4.5l-1 7 7.5-10H13z',
  'M13 5a7 7 0 105.5 9.5A6 6 0 0113 5z',
  'M6 18C5 10 9 6 18 6c0 9-4 13-12 12z',
];

/** Tells teams apart without color. It takes its team's color and shape from a `data-team`. */
export function TeamBadge({ team }: { team: number }): ReactNode {
  return (
    <svg className="team-badge" viewBox="0 0 24 24" aria-hidden="true">
      <path d={BADGES[team]} />
    </svg>
  );
}
