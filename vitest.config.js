import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    // Loading the compiler afresh for each file would cost more than the tests do.
    isolate: false,
    // A guard against hangs, not a measure of speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
