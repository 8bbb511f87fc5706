export const placeCalls = {};
