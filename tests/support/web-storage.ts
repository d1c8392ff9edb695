/** Web Storage without a browser. Its entries are its own properties, and it holds `limit.characters` of values. */
export function webStorage(entries: Record<string, string> = {}, limit = { characters: Infinity }): Storage {
  const methods = {
    getItem: (key) => storage[key] ?? null,
    removeItem: (key) => delete storage[key],
    setItem(key, value) {
      if (Object.values({ ...storage, [key]: value }).join('').length > limit.characters) throw new Error('full');
      storage[key] = value;
    },
  };
  const storage = Object.assign(Object.create(methods), entries);
  return storage;
}
