/** The README and the messages in server.json name them too. */
export const OLDEST_BROWSERS = { safari: '15.4', ios: '15.4', chrome: '111', firefox: '125' };
