import t from '#text/admin';

export function fileSize(bytes: number): string {
  if (bytes < 2 ** 20) return t.size.kb({ size: Math.ceil(bytes / 1024) });
  return bytes < 2 ** 30 ? t.size.mb({ size: bytes / 2 ** 20 }) : t.size.gb({ size: bytes / 2 ** 30 });
}
