import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { formats } from '#app/formats'
import { jsonSchemas } from '#project/files/schemas'

test('the published schemas are current; "npm run schemas" makes them again', () => {
  const published = readdirSync('docs/schemas').map((name) => [
    name,
    readFileSync(`docs/schemas/${name}`, 'utf8'),
  ])
  expect(Object.fromEntries(published)).toEqual(Object.fromEntries(jsonSchemas(formats)))
})
