import type { PeopleClient } from '../../net/people-client.ts';
import { useListeners } from '../../ui/hooks.ts';
import { showToast } from '../../ui/Toast.tsx';

/** Shows what the server says has happened to this member. A hidden tab keeps it until it is looked at. */
export function useNotices(people: PeopleClient): void {
  const notice = people.notice.value;
  useListeners(
    (signal) => {
      const show = (): void => {
        if (!notice || document.hidden) return;
        showToast(notice.message);
        people.notice.value = undefined;
      };
      document.addEventListener('visibilitychange', show, { signal });
      show();
    },
    [notice],
  );
}
