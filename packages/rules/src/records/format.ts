export const RECORD_FORMAT = 1;
