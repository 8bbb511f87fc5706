export function run(): void {
  throw new Error('Not built yet.');
}
