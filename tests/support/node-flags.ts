/** Tests run much code briefly, so that optimising it takes up to half of their CPU. This halves that. */
export const QUICK_COMPILER = '--no-turbo-inlining';
