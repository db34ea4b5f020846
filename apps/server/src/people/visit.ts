import type {
  DeviceLabel,
  PersonAnswer,
  PersonCall,
  PersonRefusal,
} from '@kings-corner/protocol/person';
import type { ParsedRequest } from '@kings-corner/protocol/person-requests';
import type { Device } from '../store/devices.ts';
import type { Db } from '../store/schema.ts';
import type { Transaction, Writer } from '../store/transaction.ts';
import type { Caller, Tokens } from './caller.ts';

/** The browser that makes a call. */
interface Browser {
  readonly tokens: Tokens;
  readonly label: DeviceLabel;
  /** The base address of the page that it shows. */
  readonly page: URL;
}

/** All that a call may know. */
export interface Visit extends Caller {
  readonly db: Db;
  readonly store: Writer;
  readonly isPushOn: boolean;
  readonly now: number;
  readonly browser: Browser;
}

export type OwnVisit = Visit & { readonly device: Device; readonly person: string };

/** Its `db` is the transaction's, and it must not use `store`. */
export type Writing<From> = From & { readonly tx: Transaction };

export type Responder<Request, Answer, From> = (
  request: Request,
  visit: From,
) => Promise<Answer | PersonRefusal>;

/** It refuses before it writes, since a refusal undoes nothing. */
export type Handler<Call extends PersonCall, From = OwnVisit> = Responder<
  ParsedRequest<Call>,
  PersonAnswer<Call>,
  From
>;
