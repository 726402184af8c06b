export const PACKET_FORMAT = 'difficulty-studio-review'

/** Whether a file is a review request or decision, judged by its name and its first few kilobytes. */
export function isReviewFile(name: string, start: string): boolean {
  return /\.review-(request|decision)s?\b/i.test(name) || start.includes(`"${PACKET_FORMAT}"`)
}
