/** A module and all that it imports, as the text of one ES module; see `scripts/bundle-text.ts`. */
declare module '*?bundle' {
  const text: string
  export default text
}

/** A TrueType font in base 64, cut down for printing; see `scripts/print-font.ts`. */
declare module '*.ttf?print' {
  const base64: string
  export default base64
}
