import type { Size } from '../../shared/core/collision.ts';

/** The style of a page that is laid out around a field. Anywhere else, a field is fitted into a frame of the page's own shape. */
export const fieldStyle = ({ width, height }: Size): Record<string, number> => ({ '--field-aspect': width / height });
