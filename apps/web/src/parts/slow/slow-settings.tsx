import { t } from '@kings-corner/messages';
import { DEADLINE_DAYS, type RoomSettings } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { Choice } from '../../base/ui/fields.tsx';
import { NotifySwitch } from './notify-controls.tsx';

type Tempo = Pick<RoomSettings, 'slow' | 'deadline'>;

export interface TempoProps {
  setup: Tempo;
  mayChange: boolean;
  onChange: (changes: Partial<Tempo>) => void;
}

/** What there is to know and choose once a table is played over days. */
export function SlowSettings({ setup: { deadline }, mayChange, onChange }: TempoProps): ReactNode {
  return (
    <>
      <p>{t('slow.about')}</p>
      {mayChange && (
        <Choice
          label={t('slow.deadline.label')}
          options={[null, ...DEADLINE_DAYS].map((days) => ({
            value: days,
            label: days === null ? t('slow.deadline.none') : t('slow.deadline.days', { days }),
          }))}
          value={deadline}
          onChange={(days) => onChange({ deadline: days })}
        />
      )}
      {deadline !== null && <p>{t('slow.deadline.about', { days: deadline })}</p>}
      <NotifySwitch />
    </>
  );
}
