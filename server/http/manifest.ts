import t from '#text/previews';

const BACKGROUND = '#090b1a';

/** The web app manifest, by which a phone puts the arcade on its home screen. */
export const webManifest = (name: string): object => ({
  name,
  description: t.manifest(),
  start_url: './',
  scope: './',
  display: 'fullscreen',
  background_color: BACKGROUND,
  theme_color: BACKGROUND,
  icons: [
    { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
    { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
    { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
});
