export const notebookCalls = {};

export type NotebookEvents = Record<never, never>;
