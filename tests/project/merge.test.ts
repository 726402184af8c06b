import { expect, test } from 'vitest'
import { merge } from '#project/merge'

const slots = (ids) => ids.split('').map((id) => ({ id }))

test.each([
  ['different fields', { a: 1, b: 1 }, { a: 2, b: 1 }, { a: 1, b: 2 }, { a: 2, b: 2 }, false],
  ['a removed field and a new one', { a: 1 }, {}, { a: 1, b: 2 }, { b: 2 }, false],
  ['the same change', { a: 1 }, { a: 2 }, { a: 2 }, { a: 2 }, false],
  ['the same field', { a: 1, b: 1 }, { a: 2, b: 1 }, { a: 3, b: 3 }, { a: 2, b: 3 }, true],
  ['an edit of what the other removed', { a: 1 }, { a: 2 }, undefined, { a: 2 }, true],
  ['two appends', ['x'], ['x', 'mine'], ['x', 'theirs'], ['x', 'theirs', 'mine'], false],
  ['a removal and an addition by id', slots('abc'), slots('ac'), slots('abcd'), slots('acd'), false],
  ['our reordering and their addition', slots('abc'), slots('cab'), slots('abcd'), slots('cabd'), false],
  [
    'their reordering and our edit',
    slots('ab'),
    [{ id: 'a', n: 1 }, { id: 'b' }],
    slots('ba'),
    [{ id: 'b' }, { id: 'a', n: 1 }],
    false,
  ],
  ['two reorderings', slots('abc'), slots('cab'), slots('bac'), slots('cab'), true],
  ['an entry put back in its place', slots('ac'), slots('abc'), slots('acd'), slots('abcd'), false],
  [
    'a removed tag and a new one',
    { tags: ['a'] },
    { tags: [] },
    { tags: ['a', 'b'] },
    { tags: ['b'] },
    false,
  ],
  ['the first tag of each side', {}, { tags: ['a'] }, { tags: ['b'] }, { tags: ['b', 'a'] }, false],
  [
    'a history that was cut and answered',
    { history: slots('a') },
    {},
    { history: slots('ab') },
    { history: undefined },
    true,
  ],
  ['two changes to a plain list', [1, 2], [2], [1], [2], true],
])('merges %s', (_name, base, ours, theirs, value, clashed) => {
  expect(merge(base, ours, theirs)).toEqual({ value, clashed })
})
