export const IPC_CHANNEL = 'station';
export const LARGEST_MESSAGE_BYTES = 64 * 1024 * 1024;

/** Carries the contract's messages, as JSON text, between the page and the main process. */
export interface Bridge {
  post(message: string): void;
  listen(listener: (message: string) => void): void;
}
