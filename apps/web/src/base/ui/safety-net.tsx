import { t } from '@kings-corner/messages';
import { Component, type ReactNode, useEffect } from 'react';
import { keepFetching } from '../browser/downloads.ts';
import { Button } from './button.tsx';

/** Thrown by a component whose script or messages did not arrive. */
export class NotFetched extends Error {
  constructor(readonly fetch: () => Promise<boolean>) {
    super('Part of the page could not be fetched.');
  }
}

function KeepFetching({
  failure,
  onFetched,
}: {
  failure: NotFetched;
  onFetched: () => void;
}): null {
  useEffect(() => keepFetching(failure.fetch, onFetched), [failure, onFetched]);
  return null;
}

interface SafetyNetState {
  hasFailed: boolean;
  failure?: unknown;
}

interface SafetyNetProps {
  /** Puts the message on a page of its own, where it is not inside one. */
  frame?: (message: ReactNode) => ReactNode;
  children: ReactNode;
}

/** An error boundary, which also catches scripts that fail to load. React requires a class. */
export class SafetyNet extends Component<SafetyNetProps, SafetyNetState> {
  override state: SafetyNetState = { hasFailed: false };

  static getDerivedStateFromError(failure: unknown): SafetyNetState {
    return { hasFailed: true, failure };
  }

  private readonly recover = (): void => this.setState({ hasFailed: false });

  override render(): ReactNode {
    const { frame, children } = this.props;
    const { hasFailed, failure } = this.state;
    if (!hasFailed) return children;
    const message = (
      <div className="narrow">
        <p>{t('ui.failed.text')}</p>
        <Button look="main" onClick={() => location.reload()}>
          {t('ui.reload')}
        </Button>
        {failure instanceof NotFetched && (
          <KeepFetching failure={failure} onFetched={this.recover} />
        )}
      </div>
    );
    return frame ? frame(message) : message;
  }
}
