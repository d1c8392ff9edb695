export const REACTIONS = ['👏', '🔥', '😂', '😱', '💀', '❤️'] as const;

/** A line of chat or a reaction, as the room broadcasts it. */
export interface ChatMessage {
  sessionId: string;
  name: string;
  text: string;
}
