/** What the user's terminal may be sent. */
export type Look = { hasColor: boolean; isAscii: boolean };
