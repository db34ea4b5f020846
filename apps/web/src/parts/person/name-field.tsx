import { t } from '@kings-corner/messages';
import type { ReactNode } from 'react';
import { saveProfile, useOwnFace } from '../../base/session/person.ts';
import type { Trouble } from '../../base/session/room.ts';
import { TextField } from '../../base/ui/fields.tsx';
import { troubleText } from '../../base/words/troubles.ts';
import { FaceButton } from './face-picker.tsx';

interface NameFieldProps {
  name: string;
  trouble: Trouble | null;
  onChange: (name: string) => void;
  /** By default it is the face of the device's person. */
  face?: string;
  onFace?: (face: string) => void;
}

function saveFace(face: string): void {
  void saveProfile({ face });
}

export function NameField({
  name,
  trouble,
  onChange,
  face,
  onFace = saveFace,
}: NameFieldProps): ReactNode {
  const ownFace = useOwnFace();
  return (
    <div className="name-and-face">
      <FaceButton name={name} face={face ?? ownFace} onChoose={onFace} />
      <TextField
        label={t('door.yourName')}
        autoComplete="nickname"
        autoCapitalize="words"
        enterKeyHint="go"
        value={name}
        error={trouble && troubleText(trouble)}
        onChange={onChange}
      />
    </div>
  );
}
