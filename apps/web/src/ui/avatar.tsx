import type { ReactNode } from 'react';
import { Icon } from './icon.tsx';

export function Avatar({ name, isBot }: { name: string; isBot: boolean }): ReactNode {
  return (
    <span className="avatar" aria-hidden="true">
      {isBot ? <Icon name="computer" /> : [...name][0]?.toUpperCase()}
    </span>
  );
}
