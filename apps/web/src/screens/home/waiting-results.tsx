import { t } from '@kings-corner/messages';
import { charactersOf, LIMITS, nameKey, tidyText } from '@kings-corner/protocol';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { introduce, useOwnFace } from '../../base/session/person.ts';
import { Button } from '../../base/ui/button.tsx';
import { Dialog } from '../../base/ui/dialog.tsx';
import { useDaysSynced } from '../../parts/daily/sync.ts';
import { useResultsSent } from '../../parts/local/results.ts';
import { NameField } from '../../parts/person/name-field.tsx';

function NameSheet({ onClose }: { onClose: () => void }): ReactNode {
  const [typed, setTyped] = useState('');
  const face = useOwnFace();
  const [isWrong, setWrong] = useState(false);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    const name = tidyText(typed);
    if (nameKey(name) && charactersOf(name).length <= LIMITS.nameLength) introduce(name, face);
    else setWrong(true);
  }

  return (
    <Dialog title={t('home.record.title')} onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <NameField name={typed} trouble={isWrong ? 'bad-name' : null} onChange={setTyped} />
        <Button type="submit" look="main">
          {t('ui.save')}
        </Button>
      </form>
    </Dialog>
  );
}

/** They wait for the server, or for a name, which a game against the computer never asks for. */
export function WaitingResults(): ReactNode {
  const { unnamed, unsent } = useResultsSent();
  const hasDaysWaiting = useDaysSynced();
  const [isOpen, setOpen] = useState(false);
  if (unsent > 0) {
    return (
      <div className="small-print">
        <p>{t('home.record.unsent', { count: unsent })}</p>
      </div>
    );
  }
  if (unnamed === 0 && !hasDaysWaiting) return null;
  return (
    <div className="small-print">
      <p>{unnamed > 0 ? t('home.record.unnamed', { count: unnamed }) : t('home.today.unnamed')}</p>
      <Button look="link" onClick={() => setOpen(true)}>
        {t('home.record.addName')}
      </Button>
      {isOpen && <NameSheet onClose={() => setOpen(false)} />}
    </div>
  );
}
