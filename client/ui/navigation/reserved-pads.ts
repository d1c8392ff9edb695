import { useLayoutEffect } from 'preact/hooks';

type Test = (pad: number, key: string) => boolean;

const tests = new Set<Test>();

export const isReserved: Test = (pad, key) => [...tests].some((test) => test(pad, key));

/** Keeps some gamepads, by index, out of the menus: those whose next press takes a seat. */
export function useReservedPads(test: Test): void {
  useLayoutEffect(() => {
    tests.add(test);
    return () => void tests.delete(test);
  }, [test]);
}
