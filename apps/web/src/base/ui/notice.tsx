import type { ReactNode } from 'react';
import './notice.css';

interface NoticeProps {
  text: ReactNode;
  isUrgent?: boolean;
  /** It goes under another notice, and hides none. */
  isAside?: boolean;
  children?: ReactNode;
}

export function Notice({ text, isUrgent, isAside, children }: NoticeProps): ReactNode {
  return (
    <div className="notice" data-aside={isAside} role={isUrgent ? 'alert' : undefined}>
      <p>{text}</p>
      {children}
    </div>
  );
}
