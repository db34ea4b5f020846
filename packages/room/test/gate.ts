/**
 * Stands for a server that knows devices. A tab holds the secrets in its `alsoHolds` too, and one
 * with a `token` is a device, for which every secret is new at first.
 */
export function gateOf(tab) {
  const shown = new Set();
  return {
    whyNotServe: () => null,
    whyNotCreate: async () => null,
    whyNotAsk: () => null,
    noteWrongCode() {},
    async ticketFor(code, { secret, ownerLink }) {
      const { keyFor, store } = tab.rooms.services;
      const keyOf = (own) =>
        (store.entries ?? []).reduce(
          (key, entry) => ((entry.link ?? entry.from) === key && (entry.key ?? entry.to)) || key,
          keyFor(code, own),
        );
      const link = keyFor(code, secret);
      const holder = tab.token ? { token: tab.token, link } : null;
      const isNewDevice = holder !== null && !shown.has(link);
      shown.add(link);
      const [key, ...kin] = [secret, ...tab.alsoHolds].map(keyOf);
      tab.key = key;
      const owner = ownerLink && keyFor(code, ownerLink);
      return { ok: true, code, key, kin, holder, link, isNewDevice, ownerLink: owner };
    },
  };
}
