export const sittingCalls = {};

export type SittingEvents = Record<never, never>;
