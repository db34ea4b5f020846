import type { ReactNode } from 'react';
import './notice.css';

interface NoticeProps {
  text: ReactNode;
  isUrgent?: boolean;
  children?: ReactNode;
}

export function Notice({ text, isUrgent, children }: NoticeProps): ReactNode {
  return (
    <div className="notice" role={isUrgent ? 'alert' : undefined}>
      <p>{text}</p>
      {children}
    </div>
  );
}
