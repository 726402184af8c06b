import { create } from 'zustand'
import { persist } from 'zustand/middleware'

/** The name that this browser signs with. It is typed, not authenticated, and belongs to no project. */
export const useSignature = create(persist(() => ({ name: '' }), { name: 'difficulty-studio:signature' }))
