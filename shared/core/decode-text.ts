// In a browser this is a few lines around its own decoder. Node 20's would lose Windows-1252's own letters, such as Š.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import isUtf8 from 'isutf8';

/** Our files begin with ASCII, so a zero among the first two bytes means UTF-16. */
function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0) return 'utf-16be';
  if (bytes[1] === 0) return 'utf-16le';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

/** A file's text, in any encoding that Notepad or PowerShell saves. A byte order mark decides, if there is one. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes, encodingOf(bytes));
