// Which member this tab is at each table. By default the server chooses the device's own seat.
import { MAX_PLAYERS } from '@kings-corner/rules';
import * as v from 'valibot';
import { stored } from '../browser/storage.ts';

const tabSeat = v.object({
  /** One of the device's members, or `self`. */
  as: v.optional(v.string()),
  /** A seat link's secret, until the server has kept its seat for the device. */
  link: v.optional(v.string()),
  /** The secret of someone else on this device, until they have joined. */
  newcomer: v.optional(v.string()),
  ownerLink: v.optional(v.string()),
  /** A shared screen's secret, so that a knock that let it in outlasts a reload. */
  screen: v.optional(v.string()),
});

export type TabSeat = v.InferOutput<typeof tabSeat>;

const saved = stored('sessionStorage', 'seats', v.record(v.string(), tabSeat), {});

const company = v.object({
  /** The device's members who have taken a turn at this tab, and so count as present with it. */
  members: v.array(v.string()),
  /** The tab's member was picked by hand, and the device is not passed to the host for now. */
  isPicked: v.boolean(),
});

type Company = v.InferOutput<typeof company>;

const ALONE: Company = { members: [], isPicked: false };

/** Kept for the tab and not the device, since a child who played last week may not be here today. */
export const companies = stored('sessionStorage', 'company', v.record(v.string(), company), {});

export function companyAt(code: string): Company {
  return companies.read()[code] ?? ALONE;
}

export function keepCompany(code: string, members: readonly string[], isPicked = false): void {
  const latest = [...new Set(members)].slice(-MAX_PLAYERS);
  companies.write({ ...companies.read(), [code]: { members: latest, isPicked } });
}

export function tabSeatAt(code: string): TabSeat {
  return saved.read()[code] ?? {};
}

export function keepTabSeat(code: string, seat: TabSeat): void {
  saved.write({ ...saved.read(), [code]: seat });
}

/** Keeps links that have not been opened yet, since they do not belong to the old person. */
export function forgetTabSeats(): void {
  companies.remove();
  for (const [code, { link, ownerLink }] of Object.entries(saved.read())) {
    keepTabSeat(code, { link, ownerLink });
  }
}
