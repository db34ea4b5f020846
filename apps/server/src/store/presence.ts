import type { Attendance } from '../room/decision.ts';

export interface SharedAttendance {
  /** Replaces this process's report of who has the room open. */
  report(here: Attendance): void;
  /** Withdraws the report and stops the calls. */
  leave(): void;
}

/** Tells the processes that serve a room who has it open on the others. */
export interface Presence {
  /** `onChange` has been called with what is known by the time this resolves. Never rejects. */
  share(code: string, onChange: (elsewhere: Attendance) => void): Promise<SharedAttendance>;
}

const NOBODY_TO_TELL: SharedAttendance = { report() {}, leave() {} };

export const SINGLE_PROCESS: Presence = {
  share: async () => NOBODY_TO_TELL,
};
