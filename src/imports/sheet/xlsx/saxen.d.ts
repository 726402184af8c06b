declare module 'saxen' {
  type Decode = (text: string) => string

  export class Parser {
    on(
      event: 'openTag',
      listener: (tag: string, attributes: () => Record<string, string>, decode: Decode) => void,
    ): this
    on(event: 'text', listener: (text: string, decode: Decode) => void): this
    on(event: 'cdata' | 'closeTag', listener: (textOrTag: string) => void): this
    /** Throws if the XML is broken. */
    parse(xml: string): void
  }
}
