export const REACTIONS = ['👏', '🔥', '😂', '😱', '💀', '❤️'] as const;

/** A line of chat or a reaction, as the room broadcasts it. */
export interface ChatMessage {
  sessionId: string;
  name: string;
  text: string;
  /** From a program that has declared itself. */
  bot?: true;
  /** On a reaction that stands for several. The sender is then the last of them. */
  count?: number;
}

/** Takes back all that these connections have said. */
export interface Retraction {
  sessionIds: string[];
}
