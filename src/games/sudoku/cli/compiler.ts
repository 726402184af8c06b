import { setFlagsFromString } from 'node:v8'

/**
 * A file is often rated in about a second, and V8 would spend half of that copying the solver's rare paths into each
 * other, and again whenever one is first taken. Told to copy less, it compiles sooner, and long runs are no slower.
 */
export function compileLeanly(): void {
  setFlagsFromString('--max-inlined-bytecode-size=60')
}
