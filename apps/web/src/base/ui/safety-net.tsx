import { t } from '@kings-corner/messages';
import { Component, type ReactNode } from 'react';
import { Button } from './button.tsx';

interface SafetyNetProps {
  /** Puts the message on a page of its own, where it is not inside one. */
  frame?: (message: ReactNode) => ReactNode;
  children: ReactNode;
}

/** An error boundary, which also catches scripts that fail to load. React requires a class. */
export class SafetyNet extends Component<SafetyNetProps, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    const { frame, children } = this.props;
    if (!this.state.hasFailed) return children;
    const message = (
      <div className="narrow">
        <p>{t('ui.failed.text')}</p>
        <Button look="main" onClick={() => location.reload()}>
          {t('ui.reload')}
        </Button>
      </div>
    );
    return frame ? frame(message) : message;
  }
}
