import fc from 'fast-check';

// Property tests repeat exactly. To explore further, set LIFE_SEED and LIFE_RUNS.
fc.configureGlobal({ seed: Number(process.env.LIFE_SEED ?? 1103), numRuns: Number(process.env.LIFE_RUNS ?? 100) });
