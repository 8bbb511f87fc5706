import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createContext, runInContext } from 'node:vm';
import { CACHE, cached, readMakeCode, sha256 } from './makecode';

/** File names and their text. */
export type Project = Record<string, string>;

export const HEX_PATH = fileURLToPath(new URL('../controller.hex', import.meta.url));

/** What we touch of the globals that MakeCode's compiler defines. */
interface Compiler {
  LZMA: { compress(text: string, level: number, done: (bytes: number[]) => void): void };
  pxt: {
    setupSimpleCompile(): void;
    setAppTarget(target: unknown): void;
    lzmaCompressAsync(text: string): Promise<Uint8Array>;
    SimpleHost: {
      prototype: { getHexInfoAsync(runtime: { sha: string }): Promise<{ hex: string[] }> };
    };
    simpleCompileAsync(
      project: Project,
      options: { native: boolean },
    ): Promise<{ success: boolean; errors?: string; outfiles: Project }>;
  };
}

export function readProject(): Project {
  const read = (name: string) => readFileSync(new URL(`../${name}`, import.meta.url), 'utf8');
  const { files } = JSON.parse(read('pxt.json')) as { files: string[] };
  return Object.fromEntries(['pxt.json', ...files].map((name) => [name, read(name)]));
}

/** The universal hex, for V1 and V2. The same source always gives the same bytes. */
export async function compileHex(project = readProject()): Promise<string> {
  return (await compile(project, { native: true }))['binary.hex'];
}

/** The program as JavaScript for MakeCode's simulator, compiled once for each version of it. */
export async function compileForSimulator(project = readProject()): Promise<string> {
  const entry = `${sha256(JSON.stringify(project))}.js`;
  if (!existsSync(join(CACHE, entry))) {
    const outputs = await compile(project, { native: false });
    cached(entry, (draft) => writeFileSync(draft, outputs['binary.js']));
  }
  return readFileSync(join(CACHE, entry), 'utf8');
}

async function compile(project: Project, options: { native: boolean }): Promise<Project> {
  // The compiler adds files to the project that it is given.
  const result = await loadCompiler().simpleCompileAsync({ ...project }, options);
  if (!result.success) throw new Error(`The firmware does not compile:\n${result.errors}`);
  return result.outfiles;
}

/** The editor's own compiler, in a context that has no means of reaching the network. */
function loadCompiler(): Compiler['pxt'] {
  const timers = { setTimeout, clearTimeout, setImmediate };
  const context = createContext({
    ...timers,
    console,
    Buffer,
    TextDecoder,
    TextEncoder,
    atob,
    btoa,
  });
  context.global = runInContext('globalThis', context);
  runInContext(readMakeCode('pxt-core', 'web/pxtworker.js'), context);
  const { pxt, LZMA } = context as Compiler;

  // The extension joins the V1 and V2 binaries. It is evaluated inside a function, where its
  // `var pxt;` would hide the global that it must extend.
  const extension = readMakeCode('pxt-microbit', 'compiler.js').replace(/^var \w+;$/gm, '');
  const target = JSON.parse(readMakeCode('pxt-microbit', 'target.json')) as { compile: object };
  pxt.setupSimpleCompile();
  pxt.setAppTarget({ ...target, compile: { ...target.compile, compilerExtension: extension } });

  // Packs the source into the hex, where the editor looks for it.
  pxt.lzmaCompressAsync = (text) =>
    new Promise((resolve) => LZMA.compress(text, 7, (bytes) => resolve(Uint8Array.from(bytes))));
  pxt.SimpleHost.prototype.getHexInfoAsync = async ({ sha }) => ({ hex: prebuiltRuntime(sha) });
  return pxt;
}

function prebuiltRuntime(sha: string): string[] {
  try {
    return readMakeCode('pxt-microbit', `hexcache/${sha}.hex`).split(/\r?\n/);
  } catch (cause) {
    throw new Error(
      'MakeCode ships no runtime for the dependencies in pxt.json. Use core, radio and microphone.',
      { cause },
    );
  }
}
