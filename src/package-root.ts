/** The package's folder. This file lies one folder below it, as do the bundles that take it in. */
export const PACKAGE_ROOT = new URL("..", import.meta.url);
