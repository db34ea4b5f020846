import type { RoomPart } from '@kings-corner/protocol';
import { MIN_PLAYERS, type Rules, resolveRules } from '@kings-corner/rules';
import { type ReactNode, useState } from 'react';
import { Button, IconButton } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { HowToPlay } from './how-to-play.tsx';

interface ButtonProps {
  /** Whose rules to tell. With neither, those of a new table. */
  room?: RoomPart;
  rules?: Rules;
  inWords?: boolean;
}

export function HowToPlayButton({ room, rules, inWords }: ButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const players = Math.max(MIN_PLAYERS, room?.seats.length ?? 0);
  const open = (): void => setOpen(true);
  return (
    <>
      {inWords ? (
        <Button look="link" onClick={open}>
          How to play
        </Button>
      ) : (
        <IconButton icon="help" label="How to play" onClick={open} />
      )}
      {isOpen && (
        <Dialog title="How to play" size="large" onClose={() => setOpen(false)}>
          <HowToPlay
            rules={
              rules ??
              room?.game?.rules ??
              resolveRules(room?.rules ?? { preset: 'classic' }, players)
            }
            hasPartners={(room?.teams ?? 0) > 0}
          />
        </Dialog>
      )}
    </>
  );
}
