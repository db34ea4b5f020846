import type { ReactNode } from 'react';
import { saveProfile, useOwnFace } from '../../base/session/person.ts';
import { FaceButton } from './face-picker.tsx';
import { NameInput, type NameProps } from './name-input.tsx';

/** A name, beside the face of the device's person. */
export function NameField(props: NameProps): ReactNode {
  const ownFace = useOwnFace();
  return (
    <div className="name-and-face">
      <FaceButton
        name={props.name}
        face={ownFace}
        onChoose={(face) => void saveProfile({ face })}
      />
      <NameInput {...props} />
    </div>
  );
}
