import { useEffect } from 'preact/hooks';
import { useLatest } from '../hooks.ts';

type Test = (pad: number, key: string) => boolean;

const tests = new Set<{ current: Test }>();

export const isReserved: Test = (pad, key) => [...tests].some(({ current }) => current(pad, key));

/** Keeps some gamepads, by index, out of the menus: those whose next press takes a seat. */
export function useReservedPads(test: Test): void {
  const latest = useLatest(test);
  useEffect(() => {
    tests.add(latest);
    return () => void tests.delete(latest);
  }, [latest]);
}
