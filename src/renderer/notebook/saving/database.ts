// The web edition's notebooks, in IndexedDB.

export interface Stored {
  key: string;
  name: string;
  /** The same file that a station would write. */
  bytes: Uint8Array;
  revision: number;
  savedAt: number;
  /** The record that this one carries on from. */
  replaces: { key: string; revision: number } | null;
}

const NOTEBOOKS = 'notebooks';
const STATE = 'state';
const OPEN = 'open';

let connection: Promise<IDBDatabase> | null = null;

function connect(): Promise<IDBDatabase> {
  connection ??= new Promise<IDBDatabase>((resolve, reject) => {
    const request = indexedDB.open('camara', 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore(NOTEBOOKS, { keyPath: 'key' });
      request.result.createObjectStore(STATE);
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error('IndexedDB did not open.'));
  });
  return connection;
}

/** Resolves with the result of the request that `work` returns, once all of it is committed. */
async function transact<Result>(
  mode: IDBTransactionMode,
  work: (notebooks: IDBObjectStore, state: IDBObjectStore) => IDBRequest,
): Promise<Result> {
  try {
    const transaction = (await connect()).transaction([NOTEBOOKS, STATE], mode);
    const request = work(transaction.objectStore(NOTEBOOKS), transaction.objectStore(STATE));
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result as Result);
      transaction.onabort = () => reject(transaction.error ?? new Error('Aborted.'));
    });
  } catch (error) {
    // A phone may close the connection while the page is in the background.
    connection = null;
    throw error;
  }
}

export const database = {
  get: (key: string) => transact<Stored | undefined>('readonly', (books) => books.get(key)),
  all: () => transact<Stored[]>('readonly', (books) => books.getAll()),
  erase: (key: string) => transact<undefined>('readwrite', (books) => books.delete(key)),
  openKey: () => transact<string | null | undefined>('readonly', (_, state) => state.get(OPEN)),
  setOpenKey: (key: string | null) => transact('readwrite', (_, state) => state.put(key, OPEN)),
  /** Stores it as the open one, and drops the record that it replaces unless that has moved on. */
  put: (stored: Stored) =>
    transact('readwrite', (books, state) => {
      const { replaces } = stored;
      if (replaces) {
        const old = books.get(replaces.key) as IDBRequest<Stored | undefined>;
        old.onsuccess = () => {
          if (old.result?.revision === replaces.revision) books.delete(replaces.key);
        };
      }
      state.put(stored.key, OPEN);
      return books.put(stored);
    }),
};
