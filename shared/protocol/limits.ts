// Size limits that both sides check. docs/limits.md lists them.

export const MAX_NAME = 16;
export const MAX_CHAT = 140;
export const MAX_LEVELS_BYTES = 1024 * 1024;
export const MAX_REPLAY_BYTES = 4 * 1024 * 1024;
