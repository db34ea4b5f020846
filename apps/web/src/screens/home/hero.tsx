import { t } from '@kings-corner/messages';
import type { ReactNode } from 'react';
import { PlayingCard } from '../../base/cards/card.tsx';
import { Crown } from '../../base/cards/emblems.tsx';
import './hero.css';

/** Clockwise from the top right. */
const KINGS = ['KH', 'KC', 'KD', 'KS'] as const;

/** The game's name among four kings in their corners. It is as large as its holder's `--hero`. */
export function Hero({ isOrnament }: { isOrnament?: boolean }): ReactNode {
  return (
    <div className="hero" aria-hidden={isOrnament}>
      {KINGS.map((king, corner) => (
        <span key={king} className="hero-banner" style={{ '--corner': corner }}>
          <Crown />
          <PlayingCard card={king} />
        </span>
      ))}
      <div className="hero-medal">
        <Crown />
        <h1 translate="no">{t('ui.appName')}</h1>
        <p>{t('home.subtitle')}</p>
      </div>
    </div>
  );
}
