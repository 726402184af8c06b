import * as z from 'zod'
import { sameJson } from '#core/json'
import { defineCollection } from '#project/collection'
import type { Draft } from '#project/edit'
import { dropUnusedAttachments } from '#project/edits/items'
import type { Project } from '#project/project'

/** Anything else would have the page fetch from an address that a project's author chose. */
const addressSchema = z.string().regex(/^data:image\/(png|jpeg|gif|webp|bmp);base64,/, {
  error: 'Expected an image as a data: address',
})

/** The images of a game's maps, under the game's id. */
export const mapImages = defineCollection('images', z.object({ images: z.record(z.string(), addressSchema) }))

export function storedImages(project: Project, gameId: string): Record<string, string> {
  return mapImages.get(project, gameId)?.images ?? {}
}

/** Call it once the items are stored. A newer source may come without its images, so those that are stored stay unless it replaces them. */
export function storeImages(draft: Draft, gameId: string, added: Record<string, string> = {}): void {
  const stored = storedImages(draft.project, gameId)
  const images = { ...stored, ...added }
  if (!sameJson(images, stored)) mapImages.put(draft, gameId, { images })
  dropUnusedAttachments(draft, gameId)
}
