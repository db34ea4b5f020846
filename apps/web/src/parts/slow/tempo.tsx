import { t } from '@kings-corner/messages';
import type { RoomSettings } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { Choice } from '../../base/ui/fields.tsx';
import { onDemand } from '../../base/ui/on-demand.tsx';
import { SafetyNet } from '../../base/ui/safety-net.tsx';

const SlowSettings = onDemand(async () => (await import('./slow-settings.tsx')).SlowSettings);

type Tempo = Pick<RoomSettings, 'slow' | 'deadline'>;

export interface TempoProps {
  setup: Tempo;
  mayChange: boolean;
  onChange: (changes: Partial<Tempo>) => void;
}

/** Whether a table is played together now, or over days. */
export function TempoChoice(props: TempoProps): ReactNode {
  const { setup, mayChange, onChange } = props;
  return (
    <>
      {mayChange && (
        <Choice
          label={t('settings.tempo.label')}
          options={[
            { value: false, label: t('settings.tempo.live') },
            { value: true, label: t('settings.tempo.slow') },
          ]}
          value={setup.slow}
          onChange={(slow) => onChange({ slow })}
        />
      )}
      {setup.slow && (
        <SafetyNet>
          <SlowSettings {...props} />
        </SafetyNet>
      )}
    </>
  );
}
