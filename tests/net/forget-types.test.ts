import { Encoder, Reflection, schema, TypeContext, t } from '@colyseus/schema';
import { expect, it } from 'vitest';
import { forgetTypes } from '../../client/net/forget-types.ts';

it("keeps none of a joined room's classes, and still decodes its state", () => {
  const State = schema({ tick: t.uint32() }).extend({ score: t.uint32() });
  const encoder = new Encoder(new State({ tick: 3, score: 7 }));
  const own = [...TypeContext.inheritedTypes.keys()];
  const decoder = Reflection.decode(Reflection.encode(encoder));
  expect(TypeContext.inheritedTypes.size).toBeGreaterThan(own.length);
  forgetTypes(decoder);
  expect([...TypeContext.inheritedTypes.keys()]).toEqual(own);
  decoder.decode(encoder.encodeAll());
  expect(decoder.state.toJSON()).toEqual({ tick: 3, score: 7 });
});
