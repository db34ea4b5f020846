import { type ComponentProps, type ReactNode, useState } from 'react';
import { Button } from './button.tsx';
import { Confirm } from './confirm.tsx';
import { Icon, type IconName } from './icon.tsx';

interface DangerRowProps extends Omit<ComponentProps<typeof Confirm>, 'onClose'> {
  icon: IconName;
  label: string;
}

/** A row of a menu for something that cannot be taken back, and so is asked about first. */
export function DangerRow({ icon, label, ...question }: DangerRowProps): ReactNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button look="row" className="danger" onClick={() => setAsking(true)}>
        <Icon name={icon} />
        {label}
      </Button>
      {isAsking && <Confirm {...question} onClose={() => setAsking(false)} />}
    </>
  );
}
