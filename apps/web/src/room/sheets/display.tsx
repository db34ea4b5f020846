import type { RoomPart } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { CardRow } from '../../cards/card.tsx';
import { prefer, usePreferences } from '../../memory/preferences.ts';
import { Button } from '../../ui/button.tsx';
import { Choice, Switch } from '../../ui/fields.tsx';

const SORTS = [
  { value: 'rank', label: 'By rank' },
  { value: 'colour', label: 'By color' },
  { value: 'own', label: 'My own order' },
] as const;

const SOUNDS = [
  { value: 'off', label: 'Mute' },
  { value: 'turn', label: 'My turn only' },
  { value: 'all', label: 'All' },
] as const;

const FELTS = [
  { value: 'green', label: 'Green' },
  { value: 'blue', label: 'Blue' },
  { value: 'wine', label: 'Wine' },
  { value: 'slate', label: 'Slate' },
] as const;

/** One person's own choices, remembered by this browser. */
export function Display({ room }: { room: RoomPart }): ReactNode {
  const { help, sort, sound, felt, largeCards, hollowRed, leftHanded, tipsSeen } = usePreferences();
  const isAllowed = room.settings.help;
  return (
    <>
      <Switch
        label="Help me"
        about={
          isAllowed
            ? 'Light up legal places, and check before I end a turn.'
            : 'The host has turned help off for this table.'
        }
        value={help && isAllowed}
        disabled={!isAllowed}
        onChange={(on) => prefer({ help: on })}
      />
      <Choice
        label="Sort my hand"
        options={SORTS}
        value={sort}
        onChange={(by) => prefer({ sort: by })}
      />
      {sort === 'own' && (
        <p className="muted">
          Drag a card along your hand. Or, while others play, tap it and then tap its new place.
        </p>
      )}
      <Choice
        label="Sounds"
        options={SOUNDS}
        value={sound}
        onChange={(which) => prefer({ sound: which })}
      />
      <Choice
        label="Felt"
        options={FELTS}
        value={felt}
        onChange={(color) => prefer({ felt: color })}
      />
      <div style={{ '--card': '3.6rem' }}>
        <CardRow cards={['QS', 'JH', 'TC', '9D']} />
      </div>
      <Switch
        label="Large cards"
        value={largeCards}
        onChange={(on) => prefer({ largeCards: on })}
      />
      <Switch
        label="Mark red cards"
        about="Hollow suits and an underlined rank."
        value={hollowRed}
        onChange={(on) => prefer({ hollowRed: on })}
      />
      <Switch
        label="Left-handed"
        value={leftHanded}
        onChange={(on) => prefer({ leftHanded: on })}
      />
      <Button disabled={tipsSeen.length === 0} onClick={() => prefer({ tipsSeen: [] })}>
        Show the tips again
      </Button>
    </>
  );
}
