/** What the user's terminal may be sent. */
export type Look = { hasColor: boolean; isAscii: boolean; isHighContrast?: boolean };

/** What the screen that is showing needs switched on. */
export type Needs = { hasColor: boolean; hasMouse: boolean };

/** What the terminal gives an app, and what it is told in return. */
export type Window = {
  width: number;
  height: number;
  /** The last key has been dealt with, and the next may come. `takesLists` is whether names might be pasted now. */
  onIdle: (takesLists: boolean) => void;
  onNeeds: (needs: Needs) => void;
};
