import { build, type AliasOptions, type Plugin } from 'vite'
import { noteBundled } from './notices.ts'

const QUERY = '?bundle'

/** A sandbox can load nothing, so the code that runs in one is handed to it as text. */
export function bundleText(resolve: { alias: AliasOptions }): Plugin {
  return {
    name: 'bundle-text',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(QUERY)) return undefined
      const result = await build({
        configFile: false,
        publicDir: false,
        logLevel: 'warn',
        resolve,
        plugins: [noteBundled()],
        build: {
          write: false,
          lib: { entry: id.slice(0, -QUERY.length), formats: ['es'] },
          // A library would keep its spaces and comments, and the first screen downloads this text.
          rolldownOptions: { output: { minify: true } },
        },
      })
      const [chunk] = [result].flat().flatMap((bundle) => ('output' in bundle ? bundle.output : []))
      if (chunk?.type !== 'chunk') throw new Error(`${id} gave no code`)
      for (const file of chunk.moduleIds) if (!file.startsWith('\0')) this.addWatchFile(file)
      return `export default ${JSON.stringify(chunk.code)}`
    },
  }
}
