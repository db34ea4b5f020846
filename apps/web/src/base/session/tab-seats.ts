// Which member this tab is at each table. By default the server chooses the device's own seat.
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

export function tabSeatAt(code: string): TabSeat {
  return saved.read()[code] ?? {};
}

export function keepTabSeat(code: string, seat: TabSeat): void {
  saved.write({ ...saved.read(), [code]: seat });
}

/** Keeps links that have not been opened yet, since they do not belong to the old person. */
export function forgetTabSeats(): void {
  for (const [code, { link, ownerLink }] of Object.entries(saved.read())) {
    keepTabSeat(code, { link, ownerLink });
  }
}
