import { t } from '@kings-corner/messages';
import type { RoomPart } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { unlockSpeech, useHasVoice } from '../../base/browser/speech.ts';
import { CardRow } from '../../base/cards/card.tsx';
import { prefer, usePreferences } from '../../base/session/preferences.ts';
import { Button } from '../../base/ui/button.tsx';
import { Choice, Switch } from '../../base/ui/fields.tsx';

const SORTS = ['rank', 'colour', 'own'] as const;
const SOUNDS = ['off', 'turn', 'all'] as const;
const FELTS = ['green', 'blue', 'wine', 'slate'] as const;

function AloudSwitch(): ReactNode {
  const isOn = usePreferences(({ aloud }) => aloud);
  const hasVoice = useHasVoice();

  function choose(aloud: boolean): void {
    if (aloud) unlockSpeech();
    prefer({ aloud });
  }

  return (
    <Switch
      label={t('settings.aloud.label')}
      about={t(hasVoice ? 'settings.aloud.about' : 'settings.aloud.noVoice')}
      value={isOn}
      onChange={choose}
    />
  );
}

/** One person's own choices, remembered by this browser. */
export function Display({ room }: { room: RoomPart }): ReactNode {
  const { help, sort, sound, felt, hollowRed, leftHanded, tipsSeen } = usePreferences();
  const isAllowed = room.settings.help;
  return (
    <>
      <AloudSwitch />
      <Switch
        label={t('settings.help.label')}
        about={isAllowed ? t('settings.help.about') : t('settings.help.forbidden')}
        value={help && isAllowed}
        disabled={!isAllowed}
        onChange={(on) => prefer({ help: on })}
      />
      <Choice
        label={t('settings.sort.label')}
        options={SORTS.map((value) => ({ value, label: t(`settings.sort.${value}`) }))}
        value={sort}
        onChange={(by) => prefer({ sort: by })}
      />
      {sort === 'own' && <p className="muted">{t('settings.sort.how')}</p>}
      <Choice
        label={t('settings.sound.label')}
        options={SOUNDS.map((value) => ({ value, label: t(`settings.sound.${value}`) }))}
        value={sound}
        onChange={(which) => prefer({ sound: which })}
      />
      {sound !== 'off' && <small className="muted">{t('settings.sound.silentSwitch')}</small>}
      <Choice
        label={t('settings.felt.label')}
        options={FELTS.map((value) => ({ value, label: t(`settings.felt.${value}`) }))}
        value={felt}
        onChange={(color) => prefer({ felt: color })}
      />
      <div style={{ '--card': '3.6rem' }}>
        <CardRow cards={['QS', 'JH', 'TC', '9D']} />
      </div>
      <Switch
        label={t('settings.hollowRed.label')}
        about={t('settings.hollowRed.about')}
        value={hollowRed}
        onChange={(on) => prefer({ hollowRed: on })}
      />
      <Switch
        label={t('settings.leftHanded')}
        value={leftHanded}
        onChange={(on) => prefer({ leftHanded: on })}
      />
      <Button disabled={tipsSeen.length === 0} onClick={() => prefer({ tipsSeen: [] })}>
        {t('settings.tipsAgain')}
      </Button>
    </>
  );
}
