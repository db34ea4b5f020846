import { type LanguagePart, t } from '@kings-corner/messages';
import {
  type ComponentType,
  type ReactNode,
  useEffect,
  useState,
  useSyncExternalStore,
} from 'react';
import { createStore } from 'zustand';
import { needMessages } from '../words/language.ts';
import { NotFetched } from './safety-net.tsx';
import { Waiting } from './waiting.tsx';

interface OnDemand<Props> {
  (props: Props): ReactNode;
  /** Fetches it ahead of need. False if that failed, and then the next call tries again. */
  fetch(): Promise<boolean>;
}

/**
 * A component whose script, and the part of the language that it shows, are fetched when it is
 * first drawn. React's `lazy` would hold it back for a moment even when both have arrived.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  part: LanguagePart = 'whole',
): OnDemand<Props> {
  const { subscribe, getState, setState } = createStore<{ Component?: ComponentType<Props> }>(
    () => ({}),
  );
  let fetching: Promise<boolean> | undefined;

  function fetch(): Promise<boolean> {
    fetching ??= Promise.all([load(), needMessages(part)]).then(
      ([Component]) => {
        setState({ Component });
        return true;
      },
      () => {
        fetching = undefined;
        return false;
      },
    );
    return fetching;
  }

  function Fetched(props: Props): ReactNode {
    const { Component } = useSyncExternalStore(subscribe, getState, getState);
    const [hasFailed, setFailed] = useState(false);
    useEffect(() => void fetch().then((isHere) => isHere || setFailed(true)), []);
    if (Component) return <Component {...props} />;
    if (hasFailed) throw new NotFetched(fetch);
    return <Waiting text={t('ui.loading')} />;
  }

  return Object.assign(Fetched, { fetch });
}
