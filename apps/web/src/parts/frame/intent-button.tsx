import type { Intent, RoomIntentName } from '@kings-corner/protocol';
import type { ComponentProps, ReactNode } from 'react';
import { useRoom } from '../../base/session/room.ts';
import { Button } from '../../base/ui/button.tsx';

interface IntentButtonProps<Name extends RoomIntentName>
  extends Omit<ComponentProps<typeof Button>, 'onClick'> {
  sends: Name;
  intent: Intent<Name>;
}

/** A button that sends one intent to the room. */
export function IntentButton<Name extends RoomIntentName>({
  sends,
  intent,
  ...rest
}: IntentButtonProps<Name>): ReactNode {
  const { ask } = useRoom();
  return <Button {...rest} onClick={() => ask(sends, intent)} />;
}
