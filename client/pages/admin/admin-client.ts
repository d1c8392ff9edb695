import { KEY_HEADER } from '../../../shared/protocol/headers.ts';
import { asHeader } from '../../net/password.ts';
import { abortAfter, fetchOk } from '../../net/site.ts';
import { saveFile } from '../../ui/save-file.ts';

const DOWNLOAD_MS = 600_000;

/** The admin routes. The token goes in a header, and never into an address. */
export class AdminClient {
  private readonly headers: Record<string, string>;

  constructor(token: string) {
    this.headers = { [KEY_HEADER]: asHeader(token) };
  }

  async request<T>(method: string, path: string, body?: object, options?: RequestInit): Promise<T> {
    const response = await fetchOk(`api/${path}`, {
      method,
      headers: this.headers,
      body: JSON.stringify(body),
      ...options,
    });
    return response.status === 204 ? (undefined as T) : response.json();
  }

  /** A plain link could not carry the token, so the file is fetched first. */
  async download(path: string): Promise<void> {
    const response = await fetchOk(`api/${path}`, { headers: this.headers, signal: abortAfter(DOWNLOAD_MS) });
    const name = /filename="?([\w.-]+)/.exec(response.headers.get('Content-Disposition') ?? '')?.[1] ?? '';
    saveFile(await response.blob(), name);
  }
}
