import { useLayoutEffect } from 'preact/hooks';
import type { PeopleClient } from '../../net/people-client.ts';
import { whenShown } from '../../net/visibility.ts';
import { showToast } from '../../ui/Toast.tsx';

/** Shows what the server says has happened to this member. A hidden tab keeps it until it is looked at. */
export function useNotices(people: PeopleClient): void {
  const notice = people.notice.value;
  useLayoutEffect(() => {
    if (!notice) return undefined;
    return whenShown(() => {
      showToast(notice.message);
      people.notice.value = undefined;
    });
  }, [notice]);
}
