import { t } from '@kings-corner/messages';
import type { PersonRecord } from '@kings-corner/protocol/person';
import type { ReactNode } from 'react';
import { CardBack } from '../../base/cards/card.tsx';
import { Crown } from '../../base/cards/emblems.tsx';
import { showPerson } from '../../base/session/person.ts';
import { Button } from '../../base/ui/button.tsx';
import { Icon } from '../../base/ui/icon.tsx';
import './record-strip.css';

const LATEST = 7;

/** A glance at the person's record: a crown for each recent win, and a card's back for a loss. */
export function RecordStrip({ record }: { record: PersonRecord }): ReactNode {
  const { games, wins, bestStreak } = record;
  const form = record.form.slice(-LATEST);
  return (
    <section className="record-strip">
      <h2>{t('home.record.title')}</h2>
      <Button look="link" onClick={() => showPerson('record')}>
        {t('home.record.all')}
        <Icon name="next" />
      </Button>
      <div>
        <p>
          <b>{wins}</b> {t('home.record.wins', { wins, games })}
        </p>
        <p>
          <b>{bestStreak}</b> {t('home.record.streak')}
        </p>
        <p>
          <span className="recent-games">
            {form.map(({ won }, index) =>
              won ? (
                <span key={index} className="card">
                  <Crown />
                </span>
              ) : (
                <CardBack key={index} />
              ),
            )}
          </span>
          {t('home.record.form', {
            wins: form.filter(({ won }) => won).length,
            games: form.length,
          })}
        </p>
      </div>
    </section>
  );
}
