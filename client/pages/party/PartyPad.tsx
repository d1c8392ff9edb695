import { useEffect } from 'preact/hooks';
import t from '#text/party';
import { navigate, type PageProps } from '../../net/router.ts';
import { showToast } from '../../ui/Toast.tsx';

/** A party has no pads, as each guest needs a field of their own. */
export function PartyPad({ id }: PageProps): null {
  useEffect(() => {
    showToast(t.noPads());
    navigate(`r/${id}${location.hash}`, { replace: true });
  }, [id]);
  return null;
}
