/** The service worker leaves an address with this query to the browser and the network. */
export const SIGN_IN_QUERY = '?sign-in';
