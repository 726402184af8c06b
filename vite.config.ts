import react from '@vitejs/plugin-react'
import { VitePWA } from 'vite-plugin-pwa'
import { defineConfig, type ViteUserConfig } from 'vitest/config'
import { directImports } from './scripts/direct-imports.ts'
import { sampleZip } from './scripts/sample-zip.ts'

/** Node programs are bundled, which starts them about eight times faster than compiling on the fly. */
function nodeProgram(entry: string, outDir: string): ViteUserConfig {
  return {
    publicDir: false,
    ssr: { noExternal: true, external: ['@playwright/test'] },
    // V8 folds a top-level `const`, such as a lookup table, but not the `var` that it would otherwise become.
    build: { ssr: entry, outDir, target: 'node20', rolldownOptions: { output: { topLevelVar: false } } },
  }
}

const COMMON = /src[\\/]core[\\/][^\\/]+$|zod/
const TESTS = 'tests/**/*.test.ts'
const STORAGE_TESTS = 'tests/ui/storage/*.test.ts'

const app: ViteUserConfig = {
  base: './',
  plugins: [
    react(),
    sampleZip(),
    directImports(),
    VitePWA({
      manifest: false,
      injectRegister: false,
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,woff2,zip}'],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
  worker: {
    format: 'es',
    // A worker cannot preload, so each small chunk would cost it a round trip.
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: 'common', test: COMMON, minShareCount: 2 }] } },
    },
  },
  // The benchmark holds the size of the first screen; one chunk's size says little.
  build: { outDir: 'dist/app', chunkSizeWarningLimit: 800 },
  test: {
    testTimeout: 60_000,
    maxWorkers: '100%',
    projects: [
      // These share no state, so a worker keeps the engines loaded and warm from one file to the next.
      {
        extends: true,
        test: { name: 'engines', include: [TESTS], exclude: [STORAGE_TESTS], isolate: false },
      },
      { extends: true, test: { name: 'storage', include: [STORAGE_TESTS] } },
    ],
  },
}

export default defineConfig(({ mode }) => {
  if (mode === 'cli') return nodeProgram('src/cli/main.ts', 'dist/cli')
  if (mode === 'bench') return nodeProgram('tests/bench/main.ts', 'dist/bench')
  return app
})
