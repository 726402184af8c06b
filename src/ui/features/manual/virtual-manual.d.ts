/** The pages of `docs/`, with the contents first; see `scripts/manual.ts`. */
declare module 'virtual:manual' {
  const pages: import('./page').ManualPage[]
  export default pages
}
