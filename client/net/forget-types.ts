import { type Decoder, TypeContext } from '@colyseus/schema';

/**
 * Each join makes its own classes for the room's state, and the library keeps them for ever. A page that goes from room
 * to room all day, as `/tv` does, would grow with each. The decoder itself has all that it needs.
 */
export function forgetTypes({ context }: Decoder): void {
  for (const type of context.schemas.keys()) TypeContext.inheritedTypes.delete(type);
  TypeContext.cachedContexts.clear();
}
