import type { ReactNode } from 'react';
import './notice.css';

export function Notice({ text, children }: { text: ReactNode; children?: ReactNode }): ReactNode {
  return (
    <div className="notice">
      <p>{text}</p>
      {children}
    </div>
  );
}
