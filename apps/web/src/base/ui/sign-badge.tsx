import { t } from '@kings-corner/messages';
import type { Sign } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import './sign-badge.css';

const PICTURES: Record<Sign, string> = {
  apple: '🍎',
  balloon: '🎈',
  bicycle: '🚲',
  butterfly: '🦋',
  cake: '🎂',
  fox: '🦊',
  guitar: '🎸',
  moon: '🌙',
  owl: '🦉',
  rocket: '🚀',
  turtle: '🐢',
  umbrella: '☂️',
};

/** The same picture and word for whoever asks to be let in, and for whoever answers. */
export function SignBadge({ sign }: { sign: Sign }): ReactNode {
  return (
    <b className="sign">
      <span aria-hidden="true">{PICTURES[sign]}</span>
      {t(`door.sign.${sign}`)}
    </b>
  );
}
