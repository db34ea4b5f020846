import { t } from '@kings-corner/messages';
import { type ReactNode, useEffect, useState } from 'react';
import { replaceHash, useHash } from '../../../base/browser/hash.ts';
import { Waiting } from '../../../base/ui/waiting.tsx';
import { CalendarSheet } from '../../../parts/daily/calendar-button.tsx';
import { dayInHash } from '../../../parts/daily/link.ts';
import { dealDay } from '../../../parts/local/engine/deals.ts';

/** Deals the day that the address holds. If that would end another day's round, the calendar asks. */
export function DayGate({ children }: { children: ReactNode }): ReactNode {
  const linked = dayInHash(useHash());
  const [offered, setOffered] = useState<string | null>(null);
  useEffect(() => {
    if (!linked) return;
    void dealDay(linked).then((held) => {
      setOffered(held === linked ? null : linked);
      // Or a reload would come back to that day after another was chosen.
      replaceHash('');
    });
  }, [linked]);
  if (linked) return <Waiting text={t('ui.loading')} />;
  return (
    <>
      {children}
      {offered && <CalendarSheet opensOn={offered} onClose={() => setOffered(null)} />}
    </>
  );
}
