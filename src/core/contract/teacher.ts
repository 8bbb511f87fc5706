export const teacherCalls = {};

export type TeacherEvents = Record<never, never>;
