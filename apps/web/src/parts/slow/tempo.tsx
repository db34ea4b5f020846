import { t } from '@kings-corner/messages';
import type { ReactNode } from 'react';
import { Choice } from '../../base/ui/fields.tsx';
import { onDemand } from '../../base/ui/on-demand.tsx';
import { SafetyNet } from '../../base/ui/safety-net.tsx';
import type { TempoProps } from './slow-settings.tsx';

const SlowSettings = onDemand(async () => (await import('./slow-settings.tsx')).SlowSettings);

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
