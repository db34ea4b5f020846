import type { ReactNode } from 'react';

const PATHS = {
  menu: 'M4 7h16M4 12h16M4 17h16',
  chat: 'M4 5h16v11H10l-4.5 4v-4H4z',
  close: 'M6 6l12 12M18 6L6 18',
  help: 'M12 3a9 9 0 100 18 9 9 0 000-18M9.5 9.5a2.5 2.5 0 113.7 2.2c-.8.5-1.2 1-1.2 1.8M12 16.8v.1',
  swap: 'M8 19V5M4 9l4-4 4 4M16 5v14M12 15l4 4 4-4',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  back: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  arrow: 'M3 12h17M13 5l7 7-7 7',
  send: 'M12 19V5M6 11l6-6 6 6',
  computer: 'M5 8h14v11H5zM12 8V4M9 12.5v1M15 12.5v1M2 12v3M22 12v3',
  undo: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3',
  hint: 'M9 17c0-3-3-4-3-8a6 6 0 1112 0c0 4-3 5-3 8zM10 21h4',
  play: 'M7 4.5v15l12-7.5z',
  pause: 'M8 5v14M16 5v14',
  lock: 'M5 11h14v9H5zM8 11V8a4 4 0 018 0v3',
  people:
    'M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7M2.5 20a6.5 6 0 0113 0M16 4.3a3.5 3.5 0 010 6.4M18 14.5c2.2.9 3.5 2.9 3.5 5.5',
  share: 'M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2',
  bell: 'M4 17h16l-2-3v-4a6 6 0 10-12 0v4zM10 21h4',
  clock: 'M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3 2',
  sound: 'M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 010 6M19 6a8 8 0 010 12',
  video: 'M3 6h12v12H3zM15 10l6-3v10l-6-3',
  globe: 'M12 3a9 9 0 100 18 9 9 0 000-18M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18',
  settings:
    'M4 7h8M18 7h2M4 17h2M12 17h8M15 4a3 3 0 100 6 3 3 0 000-6M9 14a3 3 0 100 6 3 3 0 000-6',
  device: 'M7 3h10v18H7zM11 18h2',
  scores: 'M5 3h14v18H5zM9 8h6M9 12h6M9 16h3',
  spread: 'M3 6h5v12H3zM9.5 6h5v12h-5zM16 6h5v12h-5z',
  home: 'M4 11l8-7 8 7v9h-5v-6H9v6H4z',
} as const;

export type IconName = keyof typeof PATHS;

/** These point along the line of writing, and so turn round with it. */
const POINTING: readonly IconName[] = ['arrow', 'back', 'next', 'undo'];

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg
      className="icon"
      viewBox="0 0 24 24"
      aria-hidden="true"
      data-points={POINTING.includes(name) || undefined}
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
