import { t } from '@kings-corner/messages';
import { PATHS } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { answerGameNight, type YourTable } from '../../base/session/tables.ts';
import { Link } from '../../base/ui/links.tsx';
import { roomName } from '../../base/words/people.ts';
import { personTroubleText } from '../person/words.tsx';
import { Card } from './card.tsx';

/** The next game of each of these tables that has one, soonest first. */
export function GameNightsAtHome({ tables }: { tables: readonly YourTable[] }): ReactNode {
  const planned = tables
    .flatMap((table) => {
      const { gameNight: night, member } = table;
      return night && member ? { table, night, member } : [];
    })
    .sort((a, b) => a.night.at.localeCompare(b.night.at));
  return (
    <section className="stack">
      <h2>{t('gameNight.title')}</h2>
      {planned.map(({ table, night, member }) => (
        <Card
          key={table.code}
          code={table.code}
          night={night}
          you={member}
          heading={
            <h3>
              <Link to={PATHS.room(table.code)} look="link">
                <bdi>{roomName(table)}</bdi>
              </Link>
            </h3>
          }
          onAnswer={async (answer) => {
            const trouble = await answerGameNight({ ...answer, code: table.code, member });
            return trouble && personTroubleText(trouble);
          }}
        />
      ))}
    </section>
  );
}
