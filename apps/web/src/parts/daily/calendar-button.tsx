import { t } from '@kings-corner/messages';
import { type ReactNode, useState } from 'react';
import { createPortal } from 'react-dom';
import { Button } from '../../base/ui/button.tsx';
import { onDemand } from '../../base/ui/on-demand.tsx';

export const CalendarSheet = onDemand(
  async () => (await import('./calendar-sheet.tsx')).CalendarSheet,
);

export function CalendarButton({ look }: { look?: 'link' }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button look={look} onClick={() => setOpen(true)}>
        {t('home.today.calendar')}
      </Button>
      {/* A dialog has a header and a footer, which may not lie inside the page's own. */}
      {isOpen && createPortal(<CalendarSheet onClose={() => setOpen(false)} />, document.body)}
    </>
  );
}
