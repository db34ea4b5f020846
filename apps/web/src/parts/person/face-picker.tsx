import { t } from '@kings-corner/messages';
import { ANIMALS } from '@kings-corner/protocol';
import { type ReactNode, useState } from 'react';
import { PEOPLE, SKIN_TONES, withSkinTone } from '../../base/session/faces.ts';
import { Avatar } from '../../base/ui/avatar.tsx';
import { Button } from '../../base/ui/button.tsx';
import { Dialog } from '../../base/ui/dialog.tsx';
import { Icon } from '../../base/ui/icon.tsx';
import './person.css';

interface FaceProps {
  name: string;
  face: string | null;
  /** Others have these, so they are not offered. */
  worn?: readonly (string | null)[];
  onChoose: (face: string) => void;
}

/** A screen reader says each emoji in its user's own language, so they need no other label. */
function FaceChoices({ face, worn, onChoose }: Omit<FaceProps, 'name'>): ReactNode {
  const [tone, setTone] = useState(SKIN_TONES.findLast((one) => face?.includes(one)) ?? '');
  const faces = [...PEOPLE.map((person) => withSkinTone(person, tone)), ...ANIMALS].filter(
    (one) => !worn?.includes(one),
  );
  return (
    <>
      <fieldset className="face-choices">
        <legend>{t('door.face.skinTone')}</legend>
        {SKIN_TONES.map((one) => (
          <Button key={one} look="icon" aria-pressed={one === tone} onClick={() => setTone(one)}>
            {withSkinTone('✋', one)}
          </Button>
        ))}
      </fieldset>
      <hr />
      <div className="face-choices">
        {faces.map((one) => (
          <Button key={one} look="icon" aria-pressed={one === face} onClick={() => onChoose(one)}>
            {one}
          </Button>
        ))}
      </div>
    </>
  );
}

/** Shows a face, and offers the others when pressed. */
export function FaceButton({ name, face, worn, onChoose }: FaceProps): ReactNode {
  const [isOpen, setOpen] = useState(false);

  function choose(chosen: string): void {
    setOpen(false);
    onChoose(chosen);
  }

  return (
    <>
      <Button
        look="icon"
        className="face-button"
        aria-label={t('door.face.change')}
        onClick={() => setOpen(true)}
      >
        <Avatar name={name} face={face} />
        <Icon name="swap" />
      </Button>
      {isOpen && (
        <Dialog title={t('door.face.title')} onClose={() => setOpen(false)}>
          <FaceChoices face={face} worn={worn} onChoose={choose} />
        </Dialog>
      )}
    </>
  );
}
