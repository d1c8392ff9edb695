export const MAX_TEAMS = 8;
/** In state and in a world, where a number cannot be null. */
export const NO_TEAM = -1;
