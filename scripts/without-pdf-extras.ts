import type { Plugin } from 'vite'

const EMPTY = '\0no-pdf-extra'

/** jspdf loads these to draw HTML and bitmaps, which no book has. They would double what is kept for offline use. */
export function withoutPdfExtras(): Plugin {
  return {
    name: 'without-pdf-extras',
    apply: 'build',
    enforce: 'pre',
    resolveId: { filter: { id: /^(html2canvas|dompurify|canvg|fast-png)$/ }, handler: () => EMPTY },
    load: { filter: { id: new RegExp(EMPTY) }, handler: () => 'export const decode = undefined' },
  }
}
