/** Autoplay's milliseconds between moves, slowest first. */
export const PACES = [3000, 2000, 1200, 700, 400, 200, 100, 30, 1];
export const DEFAULT_PACE = 3;

export const DEFAULT_SECONDS_PER_CALL = 6;
export const MOST_SECONDS_PER_CALL = 60;
