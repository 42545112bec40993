// esbuild.mjs puts these in the bundle, so that `life` is one file.
declare const LIFE_VERSION: string;
declare const BUILT_IN_WORLD: string;
