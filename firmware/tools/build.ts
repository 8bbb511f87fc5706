import { writeFileSync } from 'node:fs';
import { compileHex, HEX_PATH } from './compile';

try {
  const hex = await compileHex();
  writeFileSync(HEX_PATH, hex);
  console.log(`Wrote ${HEX_PATH} (${hex.length} bytes).`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
