import type { ReactNode } from 'react';
import './plot.css';

interface PlotProps {
  title: string;
  /** What the axes say at their ends. */
  top: string;
  bottom: string;
  start?: string;
  end: string;
  /** Its `Line`s. */
  children: ReactNode;
}

/** Shares of the plot's width and height, from its lower left corner. */
export type Point = readonly [x: number, y: number];

interface LineProps {
  points: readonly Point[];
  team?: number;
  dashes?: string;
}

export function Line({ points, team, dashes }: LineProps): ReactNode {
  const path = points.map(([x, y]) => `${x},${1 - y}`).join(' ');
  return <polyline className="plot-line" data-team={team} points={path} strokeDasharray={dashes} />;
}

/** A line of no length, since a circle would be stretched with the plot. */
export function Dot({ at: [x, y] }: { at: Point }): ReactNode {
  return <path className="plot-line" data-dot d={`M${x} ${1 - y}h0`} />;
}

export function Plot({ title, top, bottom, start, end, children }: PlotProps): ReactNode {
  return (
    <div className="plot" dir="ltr">
      <small>{top}</small>
      <svg role="img" aria-label={title} viewBox="0 0 1 1" preserveAspectRatio="none">
        {children}
      </svg>
      <small>{bottom}</small>
      <p>
        <small dir="auto">{start}</small> <small dir="auto">{end}</small>
      </p>
    </div>
  );
}
