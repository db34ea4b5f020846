import { t } from '@kings-corner/messages';
import { parseCode } from '@kings-corner/protocol';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { codeInAddress, navigate } from '../browser/route.ts';
import { privatePart } from '../connection/identity.ts';
import type { Trouble } from '../connection/store.ts';
import { FaceButton } from '../person/face-picker.tsx';
import { openDeviceLink } from '../person/sheets.tsx';
import { chooseFace, useFaceFor } from '../person/store.ts';
import { Button } from '../ui/button.tsx';
import { TextField } from '../ui/fields.tsx';
import { troubleText } from '../words/troubles.ts';

interface NameFieldProps {
  name: string;
  trouble: Trouble | null;
  onChange: (name: string) => void;
}

export function NameField({ name, trouble, onChange }: NameFieldProps): ReactNode {
  const face = useFaceFor(name);
  return (
    <div className="name-and-face">
      <FaceButton name={name} face={face} onChoose={(chosen) => chooseFace(name, chosen)} />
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

export function JoinByCode(): ReactNode {
  const [text, setText] = useState(codeInAddress);
  const [isWrong, setWrong] = useState(false);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (openDeviceLink(text)) return;
    const code = parseCode(text);
    setWrong(!code);
    if (code) navigate(`t/${code}${privatePart(text)}`);
  }

  return (
    <form onSubmit={submit}>
      <TextField
        label={t('door.code.label')}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        enterKeyHint="go"
        value={text}
        error={isWrong ? t('door.code.wrong') : null}
        onChange={setText}
      >
        <Button type="submit">{t('door.code.open')}</Button>
      </TextField>
    </form>
  );
}
