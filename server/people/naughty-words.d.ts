declare module 'naughty-words' {
  /** By language. © Shutterstock, Inc., under CC BY 4.0. */
  const words: Record<string, string[]>;
  export default words;
}
