import { t } from '@kings-corner/messages';
import { PERSON_LIMITS } from '@kings-corner/protocol';
import type { DeviceLabel, Profile } from '@kings-corner/protocol/person';
import type { ReactNode } from 'react';
import type { PersonTrouble } from '../../base/session/calls.ts';
import { ErrorLine } from '../../base/ui/fields.tsx';
import { troubleText } from '../../base/words/troubles.ts';

export type Device = Profile['devices'][number];

export function personTroubleText(trouble: PersonTrouble): string {
  switch (trouble) {
    case 'bad-name':
    case 'signed-out':
    case 'not-a-member':
    case 'time-changed':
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

/** Two of a kind are numbered, in the order that they were added. */
export function listedName(device: Device, all: readonly Device[]): string {
  const name = deviceName(device.label);
  const alike = all.filter(({ label }) => deviceName(label) === name);
  const number = alike.findIndex(({ id }) => id === device.id) + 1;
  return alike.length > 1 ? t('person.device.numbered', { name, number }) : name;
}

export function deviceName({ browser, system }: DeviceLabel): string {
  if (browser && system) return t('person.device.named', { browser, system });
  return browser ?? system ?? t('person.device.unnamed');
}
