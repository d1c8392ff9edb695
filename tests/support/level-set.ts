const grid = (rows: string[]) => Array.from({ length: 18 }, (_, row) => (rows[row] ?? '').padEnd(14, '.'));
const level = (name, bricks, bonuses = []) => [
  'Level:',
  'Zoë',
  name,
  'Bricks:',
  ...grid(bricks),
  'Bonus:',
  ...grid(bonuses),
];

/** A small LBreakout2 set: three playable levels and an end card. */
export const levelSet = () =>
  [
    'Version: 1.00',
    ...level('First', ['', '', '..defghijkde..', '..aabbccxxyy..'], ['', '', '..d+']),
    ...level('Walled in', ['', '.....EEE', '.....EaE', '.....EEE']),
    ...level('The end', ['EEEE']),
    ...level('<b>Last</b>', ['', '', '......**']),
    '',
  ].join('\n');
