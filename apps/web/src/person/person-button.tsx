import { t } from '@kings-corner/messages';
import type { ReactNode } from 'react';
import { Avatar } from '../ui/avatar.tsx';
import { Button } from '../ui/button.tsx';
import { showPerson, usePerson } from './store.ts';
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
