import t from '#text/teams';

/** `team` is from 0. */
export const teamName = (team: number): string => Object.values(t.names)[team]();
