/** A module and all that it imports, as the text of one ES module; see `scripts/bundle-text.ts`. */
declare module '*?bundle' {
  const text: string
  export default text
}
