import type { Plugin } from 'vite'

const WRITERS = /zod[\\/]v4[\\/]core[\\/](to-json-schema|json-schema-processors)\.js$/

/** Every zod schema carries a writer of JSON Schema, which only the command line uses. It would cost the page 5 kB. */
export function withoutJsonSchema(): Plugin {
  return {
    name: 'without-json-schema',
    apply: 'build',
    transform: {
      filter: { id: WRITERS },
      handler(code) {
        const names = [...code.matchAll(/^export (?:const|function) (\w+)/gm)].map(([, name]) => name)
        return { code: names.map((name) => `export const ${name} = () => {}`).join('\n'), map: null }
      },
    },
  }
}
