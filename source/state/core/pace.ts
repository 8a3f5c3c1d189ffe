/** Autoplay's milliseconds between moves, slowest first. */
export const PACES = [8000, 5000, 3000, 2000, 1200, 700, 400, 200, 100, 30, 1];
export const DEFAULT_PACE = PACES.indexOf(700);

/** The paces that set-up offers to a person who marks their own cards. */
export const MARKING_PACES = PACES.filter((ms) => ms > 1000);
export const USUAL_MARKING_PACE = 3000;

export const DEFAULT_SECONDS_PER_CALL = 6;
export const MOST_SECONDS_PER_CALL = 60;
