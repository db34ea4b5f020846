import { t } from '@kings-corner/messages';
import type { RoomPart } from '@kings-corner/protocol';
import { type Game, MIN_PLAYERS, resolveRules } from '@kings-corner/rules';
import { type ReactNode, useState } from 'react';
import { Button, IconButton } from '../../base/ui/button.tsx';
import { Dialog } from '../../base/ui/dialog.tsx';
import { Icon } from '../../base/ui/icon.tsx';
import { onDemand } from '../../base/ui/on-demand.tsx';
import { SafetyNet } from '../../base/ui/safety-net.tsx';

export const HowToPlay = onDemand(async () => (await import('./how-to-play.tsx')).HowToPlay);

interface ButtonProps {
  /** Whose rules to explain. With neither, the default rules. */
  room?: RoomPart;
  game?: Pick<Game, 'rules' | 'seating'>;
  look?: 'icon' | 'row';
}

export function HowToPlayButton({ room, game, look = 'icon' }: ButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const players = Math.max(MIN_PLAYERS, room?.players ?? 0);
  const open = (): void => setOpen(true);
  return (
    <>
      {look === 'row' ? (
        <Button look="row" onClick={open}>
          <Icon name="help" />
          {t('ui.howToPlay')}
        </Button>
      ) : (
        <IconButton icon="help" label={t('ui.howToPlay')} onClick={open} />
      )}
      {isOpen && (
        <Dialog title={t('ui.howToPlay')} size="large" onClose={() => setOpen(false)}>
          <SafetyNet>
            <HowToPlay
              rules={
                game?.rules ??
                room?.game?.rules ??
                resolveRules(room?.rules ?? { preset: 'classic' }, players)
              }
              seating={game?.seating ?? { players, teams: room?.teams ?? 0 }}
            />
          </SafetyNet>
        </Dialog>
      )}
    </>
  );
}
