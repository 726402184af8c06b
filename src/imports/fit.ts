/** How well a file suits an importer. Where two suit it equally well, the user is asked. */
export const FIT = { no: 0, possibly: 1, likely: 2, surely: 3, asBefore: 4 } as const

export type Fit = (typeof FIT)[keyof typeof FIT]
