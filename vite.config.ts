import react from '@vitejs/plugin-react'
import { fileURLToPath } from 'node:url'
import { VitePWA } from 'vite-plugin-pwa'
import { defineConfig, type ViteUserConfig } from 'vitest/config'
import { bundleText } from './scripts/bundle-text.ts'
import { manual } from './scripts/manual.ts'
import { noteBundled, thirdPartyNotices } from './scripts/notices.ts'
import { printFont } from './scripts/print-font.ts'
import { sampleZip } from './scripts/sample-zip.ts'
import { withoutJsonSchema } from './scripts/without-json-schema.ts'
import { withoutKeptNames } from './scripts/without-kept-names.ts'
import { withoutPdfExtras } from './scripts/without-pdf-extras.ts'

/** `#core/rating` is `src/core/rating`. Vite would try only the first of the two endings that package.json lists. */
const resolve = { alias: [{ find: /^#/, replacement: fileURLToPath(new URL('src/', import.meta.url)) }] }

/** What nearly every command loads. Node takes a millisecond for each file, however small. */
const AT_START = /src[\\/](core[\\/](?!csv)[^\\/]+|cli[\\/](cache|flags|input|output)\.ts)$/

/** Node programs are bundled, which starts them about eight times faster than compiling on the fly. */
function nodeProgram(input: Record<string, string>, outDir: string): ViteUserConfig {
  return {
    resolve,
    plugins: [bundleText(resolve), printFont(), withoutPdfExtras(), thirdPartyNotices(['rolldown'])],
    publicDir: false,
    ssr: { noExternal: true, external: ['@playwright/test'] },
    // V8 folds a top-level `const`, such as a lookup table, but not the `var` that it would otherwise become.
    build: {
      ssr: true,
      // For the notices, which are the only asset.
      ssrEmitAssets: true,
      outDir,
      target: 'node20',
      rolldownOptions: {
        input,
        output: {
          topLevelVar: false,
          comments: false,
          codeSplitting: { groups: [{ name: 'start', test: AT_START }] },
        },
      },
    },
  }
}

/** The fields of a `Decision` and a `ShapeBuilder` that never leave the library, and so can have short names. */
const INNER_FIELDS =
  /^(before|sum|graceStep|waited|move|expected|returned|profile|kind|boolean|choice|optional)$/

/** One small module for any browser or Node. `lib` mode would leave its white space in. */
const adaptive: ViteUserConfig = {
  publicDir: false,
  build: {
    outDir: 'dist/adaptive',
    target: 'es2022',
    rolldownOptions: {
      input: 'src/adaptive/index.ts',
      preserveEntrySignatures: 'strict',
      output: { entryFileNames: 'index.js', minify: { mangleProps: { include: INNER_FIELDS } } },
    },
  },
}

/** Without `csv`, whose library few tasks need. */
const COMMON = /src[\\/]core[\\/](?!csv)[^\\/]+$|zod/

/** Tests that replace modules, globals or timers, and so need a process of their own. */
const WITH_STUBS = ['tests/{ui,workers}/**/*.test.ts', 'tests/project/measure.test.ts']

/** What the service worker is made of. It is written after the notices, which it keeps for offline use. */
const WORKBOX = ['workbox-core', 'workbox-precaching', 'workbox-routing', 'workbox-strategies']

const app: ViteUserConfig = {
  base: './',
  resolve,
  plugins: [
    react(),
    bundleText(resolve),
    printFont(),
    sampleZip(),
    manual(),
    withoutJsonSchema(),
    withoutKeptNames(),
    thirdPartyNotices(['rolldown', 'vite', ...WORKBOX]),
    VitePWA({
      manifest: false,
      injectRegister: false,
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,woff2,zip,txt}', 'docs/**'],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
  worker: {
    format: 'es',
    plugins: () => [bundleText(resolve), printFont(), withoutJsonSchema(), withoutPdfExtras(), noteBundled()],
    // A worker cannot preload, so each small chunk would cost it a round trip.
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: 'common', test: COMMON, minShareCount: 2 }] } },
    },
  },
  // The benchmark holds the size of the first screen; one chunk's size says little.
  build: {
    outDir: 'dist/app',
    chunkSizeWarningLimit: 800,
    // The first download would name every chunk that a game's engine and exporter need, which the page seldom loads.
    modulePreload: {
      resolveDependencies: (file, chunks) => (/\b(engine|exporter)-[^/]*$/.test(file) ? [] : chunks),
    },
  },
  test: {
    testTimeout: 60_000,
    maxWorkers: '100%',
    globalSetup: 'tests/cli/scratch-cache.ts',
    // Loading the engines anew for each file would take longer than most of the tests do.
    projects: [
      {
        extends: true,
        test: { name: 'pure', include: ['tests/**/*.test.ts'], exclude: WITH_STUBS, isolate: false },
      },
      { extends: true, test: { name: 'stubbed', include: WITH_STUBS } },
    ],
  },
}

export default defineConfig(({ mode }) => {
  if (mode === 'cli') return nodeProgram({ main: 'src/app/cli.ts', thread: 'src/app/thread.ts' }, 'dist/cli')
  if (mode === 'bench') return nodeProgram({ main: 'tests/bench/main.ts' }, 'dist/bench')
  return mode === 'adaptive' ? adaptive : app
})
