/** A heading and the text up to the next one. A page's first section has the page's title, and no anchor. */
export interface ManualSection {
  anchor?: string
  title: string
  depth: number
  html: string
}

export interface ManualPage {
  /** Its file's name in `docs/`, without the ending. */
  id: string
  title: string
  /** The heading that lists it on the page of contents. */
  group: string
  sections: ManualSection[]
}
