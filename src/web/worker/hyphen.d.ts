declare module "hyphen" {
  export default function createHyphenator(patterns: unknown): (word: string) => string;
}
