import { Visitor, type Plugin } from 'vite'

/** Radix wraps each function in `__name(fn, 'Name')`, which only a debugger reads. It would cost the first screen 5 kB. */
export function withoutKeptNames(): Plugin {
  return {
    name: 'without-kept-names',
    apply: 'build',
    transform: {
      filter: { id: /@radix-ui[\\/].*\.mjs$/, code: '__name(' },
      handler(code) {
        // Blanked and not cut, so that every other place stays where it is.
        const letters = code.split('')
        new Visitor({
          CallExpression({ callee, arguments: [named], end }) {
            if (callee.type !== 'Identifier' || callee.name !== '__name' || !named) return
            letters.fill(' ', callee.start, callee.end).fill(' ', named.end, end - 1)
          },
        }).visit(this.parse(code))
        return { code: letters.join('').replaceAll(/\/\* @__PURE__ \*\/ {7}\(/g, '('), map: null }
      },
    },
  }
}
