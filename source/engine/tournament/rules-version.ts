/** Written into every new tournament, so that a later mending of the rules cannot change its results. */
export const RULES_VERSION = 2;

/**
 * Whether a tournament was started by parlour-tui 1.1 or earlier. Its rules decided who played next,
 * so its save would not replay under today's. Each place that asks this says what differed.
 */
export function keepsOldRules({ rulesVersion }: { rulesVersion?: number }): boolean {
  return rulesVersion === undefined;
}
