import { currentLanguage, type MessageKey, type MessageValues } from '@kings-corner/messages';
import { createElement, Fragment, isValidElement, type ReactElement, type ReactNode } from 'react';

/** Like `t`, for a sentence with elements in it, such as a countdown or a name in bold. */
export function rich<Key extends MessageKey>(
  key: Key,
  ...values: MessageValues<Key, ReactElement>
): ReactNode {
  const parts = currentLanguage().parts(key, ...values);
  return createElement(
    Fragment,
    null,
    ...parts.map((part) => (isValidElement(part) ? part : String(part))),
  );
}
