/** A clock that moves only when a test moves it. */
export function fakeClock(start = Date.UTC(2030, 0, 1)) {
  let time = start;
  const timers = new Set<{ at: number; call: () => void }>();
  return {
    now: () => time,
    after(ms, call) {
      const timer = { at: time + ms, call };
      timers.add(timer);
      if (ms <= 0) setImmediate(() => timers.delete(timer) && call());
      return () => void timers.delete(timer);
    },
    /** Sets the wall clock. Timers are monotonic, and keep what they had left. */
    jump(ms) {
      time += ms;
      for (const timer of timers) timer.at += ms;
    },
    advance(ms) {
      time += ms;
      const due = [...timers].filter(({ at }) => at <= time).sort((a, b) => a.at - b.at);
      for (const timer of due) if (timers.delete(timer)) timer.call();
    },
  };
}
