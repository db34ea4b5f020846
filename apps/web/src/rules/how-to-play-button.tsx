import { t } from '@kings-corner/messages';
import type { RoomPart } from '@kings-corner/protocol';
import { type Game, MIN_PLAYERS, resolveRules } from '@kings-corner/rules';
import { type ReactNode, useState } from 'react';
import { Button, IconButton } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { HowToPlay } from './how-to-play.tsx';

interface ButtonProps {
  /** Whose rules to tell. With neither, those of a new table. */
  room?: RoomPart;
  game?: Pick<Game, 'rules' | 'seating'>;
  inWords?: boolean;
}

export function HowToPlayButton({ room, game, inWords }: ButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const players = Math.max(MIN_PLAYERS, room?.players ?? 0);
  const open = (): void => setOpen(true);
  return (
    <>
      {inWords ? (
        <Button look="link" onClick={open}>
          {t('howToPlay.title')}
        </Button>
      ) : (
        <IconButton icon="help" label={t('howToPlay.title')} onClick={open} />
      )}
      {isOpen && (
        <Dialog title={t('howToPlay.title')} size="large" onClose={() => setOpen(false)}>
          <HowToPlay
            rules={
              game?.rules ??
              room?.game?.rules ??
              resolveRules(room?.rules ?? { preset: 'classic' }, players)
            }
            hasPartners={(game?.seating.teams ?? room?.teams ?? 0) > 0}
          />
        </Dialog>
      )}
    </>
  );
}
