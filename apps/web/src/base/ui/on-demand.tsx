import { type LanguagePart, t } from '@kings-corner/messages';
import { type ComponentType, type ReactNode, useSyncExternalStore } from 'react';
import { createStore } from 'zustand';
import { needMessages } from '../words/language.ts';
import { Waiting } from './waiting.tsx';

interface OnDemand<Props> {
  (props: Props): ReactNode;
  /** Fetches it ahead of need. */
  fetch(): Promise<void>;
}

/**
 * A component whose script, and the part of the language that it shows, are fetched when it is
 * first drawn. React's `lazy` would hold it back for a moment even when both have arrived.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  part: LanguagePart = 'whole',
): OnDemand<Props> {
  const { subscribe, getState, setState } = createStore<{
    Component?: ComponentType<Props>;
    failure?: unknown;
  }>(() => ({}));
  let fetching: Promise<void> | undefined;

  function fetch(): Promise<void> {
    fetching ??= Promise.all([load(), needMessages(part)]).then(
      ([Component]) => setState({ Component }),
      (failure: unknown) => setState({ failure }),
    );
    return fetching;
  }

  function Fetched(props: Props): ReactNode {
    const { Component, failure } = useSyncExternalStore(subscribe, getState, getState);
    if (failure) throw failure;
    if (Component) return <Component {...props} />;
    void fetch();
    return <Waiting text={t('ui.loading')} />;
  }

  return Object.assign(Fetched, { fetch });
}
