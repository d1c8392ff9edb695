import { allows } from '../storage/blocked.ts';

export function toggleFullScreen(): void {
  void allows('fullScreen', () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
  );
}
