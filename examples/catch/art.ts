export const coin = `
  .yyy.
  ywyyo
  ywyyo
  yyyyo
  .ooo.`;

export const basket = `
  1........1
  2222222222
  .23232323.
  ..333333..`;
