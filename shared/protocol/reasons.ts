// A reason is the name of one cause, and the key of its message in shared/text/en/reasons*.json. Its values are that
// message's arguments, so those files are also the table that the type check holds every reason and value to.

type Messages = Record<string, (values: never) => string>;
/** Messages, grouped by the released code that each is sent with. */
type Table = Record<string, Messages>;

/** One of `M`'s reasons, followed by its values if it has any. */
export type Cause<M extends Messages> = { [R in keyof M]: [reason: R, ...Parameters<M[R]>] }[keyof M];
export type CauseIn<T extends Table> = { [Code in keyof T]: Cause<T[Code]> }[keyof T];

/** A cause as it is sent. From the server, `message` is in English. */
export interface Explained<Reason = string> {
  reason: Reason;
  values: object;
  message: string;
}

export type ExplainedIn<T extends Table> = { code: keyof T } & Explained<{ [Code in keyof T]: keyof T[Code] }[keyof T]>;

export function explain<M extends Messages>(messages: M, cause: Cause<M>): Explained<keyof M> {
  const [reason, values = {}] = cause as unknown as [keyof M, object?];
  return { reason, values, message: messages[reason](values as never) };
}

export function explainIn<T extends Table>(table: T, cause: CauseIn<T>): ExplainedIn<T> {
  const code = Object.keys(table).find((each) => (cause[0] as string) in table[each]) as string;
  return { code, ...explain(table[code], cause as never) } as ExplainedIn<T>;
}

/** For what pages also throw, where the message is then in the reader's language. */
export class ExplainedError<M extends Messages> extends Error implements Explained<keyof M> {
  readonly reason: keyof M;
  readonly values: object;

  constructor(
    messages: M,
    override readonly cause: Cause<M>,
  ) {
    const { reason, values, message } = explain(messages, cause);
    super(message);
    this.reason = reason;
    this.values = values;
  }
}
