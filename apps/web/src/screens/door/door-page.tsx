import { t } from '@kings-corner/messages';
import { isSeated, type RoomPart } from '@kings-corner/protocol';
import type { CSSProperties, ReactNode } from 'react';
import { useTitle } from '../../base/browser/hooks.ts';
import { CardFan } from '../../base/cards/card.tsx';
import { Crown } from '../../base/cards/emblems.tsx';
import { Avatar } from '../../base/ui/avatar.tsx';
import { LanguageChoice } from '../../parts/frame/language-choice.tsx';
import './door.css';

const MOST_FACES = 8;
/** The angle between neighbors, where there is room for it, and the arc that all must fit. */
const STEP = Math.PI / 3.5;
const ARC = Math.PI * 1.8;

/** Clockwise around the far side, leaving the near side for the visitor. */
function placeOf(index: number, count: number): CSSProperties {
  const angle = (index - (count - 1) / 2) * Math.min(STEP, ARC / count);
  return { left: `${50 + 50 * Math.sin(angle)}%`, top: `${50 - 50 * Math.cos(angle)}%` };
}

/** The table as seen from the door, with whoever is at it. */
function TablePicture({ room }: { room?: RoomPart | null }): ReactNode {
  const watchers = room?.people.filter(({ id, present }) => present && !isSeated(room, id));
  const people = [...(room?.seats ?? []), ...(watchers ?? [])].slice(0, MOST_FACES);
  return (
    <div className="table-picture" aria-hidden="true">
      <CardFan cards={['KS', 'QH', 'JC']} />
      {people.map((one, index) => (
        <span
          key={one.id}
          style={placeOf(index, people.length)}
          data-away={!one.present || undefined}
        >
          <Avatar name={one.name} face={one.face} isBot={'bot' in one && one.bot !== null} />
        </span>
      ))}
    </div>
  );
}

interface DoorPageProps {
  title: string;
  room?: RoomPart | null;
  /** What stands above the title. By default, the table. */
  picture?: ReactNode;
  /** What can be done, on the wooden rail. */
  actions: ReactNode;
  children: ReactNode;
}

export function DoorPage({ title, room, picture, actions, children }: DoorPageProps): ReactNode {
  useTitle(title);
  return (
    <div className="page">
      <header className="page-header">
        <span className="logo">
          <Crown /> {t('ui.appName')}
        </span>
        <LanguageChoice look="icon" />
      </header>
      <main className="door">
        <div className="door-felt">
          {picture ?? <TablePicture room={room} />}
          <div className="stack" aria-live="polite">
            <h1 dir="auto">{title}</h1>
            {children}
          </div>
        </div>
        <div className="rail">
          <div className="stack">{actions}</div>
        </div>
      </main>
    </div>
  );
}
