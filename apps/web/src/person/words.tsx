import { t } from '@kings-corner/messages';
import { PERSON_LIMITS } from '@kings-corner/protocol';
import type { DeviceLabel } from '@kings-corner/protocol/person';
import type { ReactNode } from 'react';
import { ErrorLine } from '../ui/fields.tsx';
import { troubleText } from '../words/troubles.ts';
import type { PersonTrouble } from './calls.ts';

export function personTroubleText(trouble: PersonTrouble): string {
  switch (trouble) {
    case 'bad-name':
    case 'not-a-member':
    case 'offline':
    case 'too-fast':
    case 'unavailable':
      return troubleText(trouble);
    case 'push-off':
    case 'unknown-push-service':
      return troubleText('unavailable');
    case 'bad-request':
    case 'wrong-origin':
      return troubleText('bad-intent');
    case 'too-many-devices':
      return t('person.trouble.too-many-devices', { most: PERSON_LIMITS.devices });
    default:
      return t(`person.trouble.${trouble}`);
  }
}

export function TroubleLine({ trouble }: { trouble: PersonTrouble | null }): ReactNode {
  return <ErrorLine text={trouble && personTroubleText(trouble)} />;
}

export function deviceName({ browser, system }: DeviceLabel): string {
  if (browser && system) return t('person.device.named', { browser, system });
  return browser ?? system ?? t('person.device.unnamed');
}
