// Turns what a server answers into facts, one a line.

export const ADMIN_TOKEN = 'secret';
export const bearer = (token) => ({ authorization: `Bearer ${token}` });

/** The path and type of every value in some JSON. */
export function jsonFields(path, value) {
  if (Array.isArray(value)) return [`${path}: array`, ...value.flatMap((item) => jsonFields(`${path}[]`, item))];
  if (value === null || typeof value !== 'object') return [`${path}: ${value === null ? 'null' : typeof value}`];
  return Object.entries(value).flatMap(([name, item]) => jsonFields(`${path}.${name}`, item));
}

/** The path and type of every field in a schema class that the SDK built from the handshake. */
export function schemaFields(path, schemaClass) {
  const metadata = schemaClass[Symbol.metadata];
  const lines = [];
  for (let index = 0; metadata[index]; index++) {
    const { name, type } = metadata[index];
    const [collection, held] = typeof type === 'object' ? Object.entries(type)[0] : ['', type];
    const isValue = typeof held === 'string';
    lines.push(`${path}.${name}: ${collection && `${collection} of `}${isValue ? held : 'schema'}`);
    if (!isValue) lines.push(...schemaFields(`${path}.${name}${collection && '[]'}`, held));
  }
  return lines;
}

/** Sends a request, and lists its answer or refusal under `label`. */
export const requestLines = (label, sender, type, payload?) =>
  sender.request(type, payload).then(
    (answer) => [`${label} is accepted`, ...(answer ? jsonFields(`${label}, answer`, answer) : [])],
    ({ reason }) => [`${label} is refused as ${reason?.code}`, ...jsonFields(`${label}, reason`, reason)],
  );

/** The fields of every message that these clients have been sent. */
export const heardLines = (label, ...clients) =>
  clients.flatMap(({ heard }) => heard).flatMap(({ type, ...payload }) => jsonFields(`${label} ${type}`, payload));
