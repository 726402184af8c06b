import type { Plugin } from 'vite'

const NAMED_IMPORT = /^import (\{[^}]*\}) from ("\.[^"]*");/gm

/**
 * Vitest reads an imported name through a getter at every use, which makes the engines' inner loops several times
 * slower than in the build. This reads each name once. That is safe because the linter forbids import cycles and
 * exported variables that change.
 */
export function directImports(): Plugin {
  return {
    name: 'direct-imports',
    apply: (_config, { mode }) => mode === 'test',
    enforce: 'post',
    transform: {
      filter: { id: /\/src\/.*\.ts$/ },
      handler: (code) => ({
        code: code.replace(
          NAMED_IMPORT,
          (_all, names: string, from: string) =>
            `const ${names.replaceAll(' as ', ': ')} = await import(${from});`,
        ),
        map: null,
      }),
    },
  }
}
