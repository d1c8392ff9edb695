import { signal } from '@preact/signals';

/** The latest notice from whoever runs the arcade, until it has been seen. */
export const announcement = signal<{ text: string } | undefined>(undefined);
