import { t } from '@kings-corner/messages';
import type { ReactNode } from 'react';
import { navigate } from '../browser/route.ts';
import { Crown } from '../cards/emblems.tsx';

interface LinkProps {
  /** Relative to the base. */
  to: string;
  className?: string;
  look?: 'main' | 'plain' | 'link' | 'row';
  children: ReactNode;
}

export function Link({ to, look, ...rest }: LinkProps): ReactNode {
  return (
    <a
      href={`./${to}`}
      data-look={look}
      onClick={(event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        navigate(to);
      }}
      {...rest}
    />
  );
}

export function Logo(): ReactNode {
  return (
    <Link to="" className="logo">
      <Crown /> {t('ui.appName')}
    </Link>
  );
}
