/**
 * What a release promised and today's code does not keep, on purpose. Each has its upgrade step in CHANGELOG.md.
 * `lines` matches lines of a release's `interface/` files, and should match no more of them than it must.
 */
export const BREAKS: { why: string; lines: RegExp }[] = [
  {
    why: "A party's four-player final has gone, with its finalists, backers and cheers",
    lines: /^party (message (support|cheer) |broadcast standing\.backing:|state\.finalists)/,
  },
];
