export const emblem = `
  ..........llll..
  ..llllllllllwkl.
  .lllglllglllllll
  lllllllllgllwkl.
  lgl.......llll..
  lll.............
  lllllllllll.....
  .llglllgllll...g
  ..lllllllllll.u.
  ..........lglrrr
  ..........llrwrr
  .lllglllllllrrrr
  llllllllgll..rr.`;

export const life = `
  ....2222..
  ...22wk22.
  ...222222r
  ...2133...
  2...212...
  22..2212..
  .2222222..
  ..33333...`;
