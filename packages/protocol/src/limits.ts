/** Sizes that hold on every server. Names and chat are counted in characters as people see them. */
export const LIMITS = {
  messageBytes: 8 * 1024,
  nameLength: 20,
  tableNameLength: 40,
  chatLength: 300,
  chatKept: 100,
  /** Members of one table, seated or not. */
  members: 50,
  /** Accepted move ids that a table remembers, and so how many moves a client may send ahead. */
  movesAhead: 32,
} as const;
