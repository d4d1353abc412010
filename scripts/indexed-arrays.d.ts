export const ARRAY_HELPERS: string;
export function withIndexedArrays(code: string): string;
