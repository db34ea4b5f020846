import type { DeviceLabel, PersonAnswer, PersonRefusal } from '@kings-corner/protocol/person';
import type { ParsedRequest, PersonCall } from '@kings-corner/protocol/person-requests';
import type { Services } from '@kings-corner/room';
import type { Draft } from '../store/draft.ts';
import type { Store } from '../store/store.ts';
import type { SignedIn } from './person.ts';

/** The browser that makes a call. */
export interface Browser {
  /** From its cookie, or new if it sent none. */
  readonly key: string;
  readonly hasCookie: boolean;
  readonly label: DeviceLabel;
  /** The base address of the page that it shows. */
  readonly page: URL;
}

/** All that one try at a call may know and do. */
export interface Visit {
  readonly draft: Draft;
  readonly store: Store;
  readonly services: Services;
  readonly isPushOn: boolean;
  readonly now: number;
  readonly browser: Browser;
  /** Of the browser's key. */
  readonly hash: string;
  readonly signedIn: SignedIn | null;
}

export type OwnVisit = Visit & SignedIn;

/** A refusal leaves nothing written. */
export type Handler<Call extends PersonCall, From = OwnVisit> = (
  request: ParsedRequest<Call>,
  visit: From,
) => Promise<PersonAnswer<Call> | PersonRefusal>;
