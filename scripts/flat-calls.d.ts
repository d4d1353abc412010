export const FLAT_LOOPS: string;
export function withFlatLoops(code: string): string;
