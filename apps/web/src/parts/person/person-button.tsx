import { t } from '@kings-corner/messages';
import type { ReactNode } from 'react';
import { showPerson, usePerson } from '../../base/session/person.ts';
import { Avatar } from '../../base/ui/avatar.tsx';
import { Button } from '../../base/ui/button.tsx';
import './person.css';

/** Opens the person's screens. Before a first game it leads to the one that is of use. */
export function PersonButton(): ReactNode {
  const person = usePerson();
  if (!person) {
    return (
      <Button look="link" onClick={() => showPerson('enterCode')}>
        {t('door.playedBefore')}
      </Button>
    );
  }
  return (
    <Button
      look="icon"
      className="person-button"
      aria-label={t('door.openPerson', { name: person.name })}
      onClick={() => showPerson('you')}
    >
      <bdi className="clipped">{person.name}</bdi>
      <Avatar {...person} />
    </Button>
  );
}
