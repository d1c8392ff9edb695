export const MAX_TEAMS = 8;
/** How many there can be. 0 is for none. */
export const TEAM_COUNTS = [0, 2, 3, 4, 5, 6, 7, MAX_TEAMS];
/** In state and in a world, where a number cannot be null. */
export const NO_TEAM = -1;
