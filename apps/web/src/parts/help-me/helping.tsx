import { t } from '@kings-corner/messages';
import type { Member } from '@kings-corner/protocol';
import { type ReactNode, useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { useRoom, useRoomState } from '../../base/session/room.ts';
import type { Scene } from '../../base/session/scene.ts';
import { Avatar } from '../../base/ui/avatar.tsx';
import { Button, IconButton } from '../../base/ui/button.tsx';
import { Dialog } from '../../base/ui/dialog.tsx';
import { Notice } from '../../base/ui/notice.tsx';
import { personName } from '../../base/words/people.ts';
import { alertPlayer } from '../frame/alerts.ts';
import { adviceText, PointSheet } from './point-sheet.tsx';
import { usePointed } from './pointed.ts';
import './help-me.css';

interface AskSheetProps {
  helpers: readonly Member[];
  onClose: () => void;
}

/** Both sheets are drawn outside the table, whose styles are not for them. */
export function AskSheet({ helpers, onClose }: AskSheetProps): ReactNode {
  const { ask } = useRoom();
  async function choose(member: string): Promise<void> {
    if (await ask('helpMe', { member })) onClose();
  }
  return createPortal(
    <Dialog title={t('helpMe.who')} onClose={onClose}>
      <p>{t('helpMe.about')}</p>
      <div className="helpers">
        {helpers.map(({ id, name, face }) => (
          <Button key={id} onClick={() => choose(id)}>
            <Avatar name={name} face={face} isBot={false} />
            <bdi>{name}</bdi>
          </Button>
        ))}
      </div>
    </Dialog>,
    document.body,
  );
}

interface PartProps {
  scene: Scene;
  /** That of the other of the two. */
  name: string;
}

function BeingHelped({ scene, name }: PartProps): ReactNode {
  const { ask } = useRoom();
  const pointed = usePointed();
  const advice = pointed && adviceText(scene.view, pointed);
  return (
    <Notice text={advice ? t('helpMe.says', { name, advice }) : t('helpMe.looking', { name })}>
      <IconButton icon="close" label={t('helpMe.stop')} onClick={() => ask('endHelp', {})} />
    </Notice>
  );
}

function GivingHelp({ scene, name }: PartProps): ReactNode {
  const [isOpen, setOpen] = useState(true);
  const after = useRoomState(({ known }) => known?.play?.last ?? '');
  useEffect(() => void alertPlayer(), []);
  const sheet = (
    <PointSheet view={scene.view} name={name} after={after} onClose={() => setOpen(false)} />
  );
  return (
    <>
      <Notice text={t('helpMe.title', { name })}>
        <Button onClick={() => setOpen(true)}>{t('helpMe.open')}</Button>
      </Notice>
      {isOpen && createPortal(sheet, document.body)}
    </>
  );
}

interface HelpingProps {
  scene: Scene;
  player: string;
  helper: string;
}

export function Helping({ scene, player, helper }: HelpingProps): ReactNode {
  const { room, view } = scene;
  if (room.you === helper) return <GivingHelp scene={scene} name={personName(room, player)} />;
  // Behind a curtain there is no seat, and the advice would name a card.
  return view.seat !== null && <BeingHelped scene={scene} name={personName(room, helper)} />;
}
