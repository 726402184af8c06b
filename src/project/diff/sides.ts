/** A value for each of the two versions of a project. */
export interface Sides<T> {
  before: T
  after: T
}

export type Side = keyof Sides<unknown>

export const SIDES: readonly Side[] = ['before', 'after']

export type ChangeKind = 'added' | 'removed' | 'changed'

export function mapSides<T, U>(sides: Sides<T>, map: (value: T, side: Side) => U): Sides<U> {
  return { before: map(sides.before, 'before'), after: map(sides.after, 'after') }
}

export function changeKindOf({ before, after }: Partial<Sides<unknown>>): ChangeKind {
  return before === undefined ? 'added' : after === undefined ? 'removed' : 'changed'
}
