/** Calls a function in the page. tsx wraps named functions in a call to `__name`. */
export const inPage = (page, work, given?) =>
  page.evaluate(`{ const __name = (named) => named; (${work})(${JSON.stringify(given)}); }`);
