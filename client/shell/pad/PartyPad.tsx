import { useEffect } from 'preact/hooks';
import { showToast } from '../parts/Toast.tsx';
import { navigate, type PageProps } from '../router.ts';

/** A party has no pads, as each guest needs a field of their own. */
export function PartyPad({ id }: PageProps): null {
  useEffect(() => {
    showToast('This is a party: you play on your own screen.');
    navigate(`r/${id}${location.hash}`, { replace: true });
  }, [id]);
  return null;
}
