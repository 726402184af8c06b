import { setFlagsFromString } from 'node:v8'

/**
 * Many files are rated in about a second, and V8 would spend up to half of that copying the solver's functions into each
 * other, and again whenever a rare path is first taken. Copying less costs a long run about 4%.
 */
export function compileLeanly(): void {
  setFlagsFromString('--max-inlined-bytecode-size=60')
}
