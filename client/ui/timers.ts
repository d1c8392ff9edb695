import { useEffect, useState } from 'preact/hooks';
import { useLatest } from './hooks.ts';

/** Calls the latest `work` every `ms`, for as long as the component lives and `ms` is not false. */
export function useInterval(work: () => unknown, ms: number | false): void {
  const latest = useLatest(work);
  useEffect(() => {
    const timer = ms ? setInterval(() => latest.current(), ms) : undefined;
    return () => clearInterval(timer);
  }, [ms]);
}

/** Whether `condition` has held for `ms`. */
export function useAfter(ms: number, condition = true): boolean {
  const [passed, setPassed] = useState(false);
  useEffect(() => {
    const timer = condition ? setTimeout(setPassed, ms, true) : undefined;
    return () => {
      clearTimeout(timer);
      setPassed(false);
    };
  }, [condition]);
  return condition && passed;
}
