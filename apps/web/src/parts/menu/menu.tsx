import { t } from '@kings-corner/messages';
import { isOffered, type RoomPart } from '@kings-corner/protocol';
import type { ReactNode } from 'react';
import { saveProfile, showPerson } from '../../base/session/person.ts';
import { usePreferences } from '../../base/session/preferences.ts';
import { useRoom } from '../../base/session/room.ts';
import { Button } from '../../base/ui/button.tsx';
import { Switch } from '../../base/ui/fields.tsx';
import { Icon, type IconName } from '../../base/ui/icon.tsx';
import { LanguageChoice } from '../frame/language-choice.tsx';
import { type OverlayName, showOverlay } from '../frame/overlay.ts';
import { standByText } from '../people/prospects.ts';
import { HowToPlayButton } from '../rules/how-to-play-button.tsx';
import { sheetTitle } from './sheets.tsx';
import { closing, HomeRow } from './stop.tsx';

interface MenuProps {
  room: RoomPart;
  children: ReactNode;
}

export function SheetRow({ name, icon }: { name: OverlayName; icon: IconName }): ReactNode {
  const { isHosted } = useRoom();
  return (
    <Button look="row" onClick={() => showOverlay(name)}>
      <Icon name={icon} />
      {sheetTitle(name, isHosted)}
    </Button>
  );
}

/** The globe leads someone who can read nothing here to the choice of language. */
export function ProfileRow(): ReactNode {
  return (
    <Button look="row" onClick={closing(() => showPerson('you'))}>
      <Icon name="globe" />
      {t('menu.you')}
    </Button>
  );
}

/** Every menu begins with these three entries, and `children` may add five. */
export function Menu({ room, children }: MenuProps): ReactNode {
  const isEasy = usePreferences(({ easy }) => easy);
  return (
    <div className="menu main-menu">
      <Switch label={t('menu.easy')} value={isEasy} onChange={(easy) => saveProfile({ easy })} />
      <HowToPlayButton room={room} look="row" />
      <SheetRow name="display" icon="sound" />
      {children}
    </div>
  );
}

/** A shared screen has no profile, and nothing to stop. */
function ScreenRows({ room }: { room: RoomPart }): ReactNode {
  const { ask } = useRoom();
  return (
    <>
      {isOffered(room, 'askChat') && (
        <Button look="row" onClick={closing(() => ask('askChat', {}))}>
          <Icon name="chat" />
          {t('menu.askChat')}
        </Button>
      )}
      <LanguageChoice look="row" />
      <HomeRow />
    </>
  );
}

export function HostedMenu({ room }: { room: RoomPart }): ReactNode {
  const standBy = standByText(room);
  return (
    <>
      <Menu room={room}>
        <SheetRow name="people" icon="people" />
        <SheetRow name="history" icon="scores" />
        {room.you ? (
          <>
            <SheetRow name="settings" icon="settings" />
            <ProfileRow />
            <SheetRow name="stop" icon="pause" />
          </>
        ) : (
          <ScreenRows room={room} />
        )}
      </Menu>
      {standBy && <p className="muted">{standBy}</p>}
    </>
  );
}
